use num_bigint::{BigInt, BigUint};
use ojkit::num::{
    chinese_remainder, extended_gcd, floor_sum, gcd, inverse_mod, lcm, mul_mod, nth_root, pow_mod,
    square_root,
};
use ojkit::support::random::Random;

use crate::Choices;

fn euclid(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { euclid(b, a % b) }
}

#[test]
fn divisors_and_inverses_equal_euclid_and_big_integers() {
    let mut random = Random::new(1);
    let small = (-20..=20).flat_map(|a| (-20..=20).map(move |b| (a, b)));
    let large: Vec<_> = (0..20_000).map(|_| (random.signed(), random.signed())).collect();
    for (a, b) in small.chain(large) {
        let (x, y) = (a.unsigned_abs(), b.unsigned_abs());
        let divisor = euclid(x.into(), y.into());
        assert_eq!(u128::from(gcd(x, y)), divisor);
        assert_eq!(lcm(i128::from(a), b.into()) as u128 * divisor, u128::from(x) * u128::from(y));
        let factor = u128::from(random.spread(0, u64::MAX));
        assert_eq!(gcd(u128::from(x) * factor, u128::from(y) * factor), divisor * factor);
        if divisor < 1 << 63 {
            let (found, u, v) = extended_gcd(a, b);
            assert_eq!((found, gcd(a, b)), (divisor as i64, divisor as i64));
            assert_eq!(BigInt::from(a) * u + BigInt::from(b) * v, found.into());
            assert!(u.unsigned_abs().max(v.unsigned_abs()) <= x.max(y).max(1));
        }
        let (value, modulus, exponent) = (a as u64, (b as u64).max(1), factor as u64);
        let (big, big_modulus) = (BigUint::from(value), BigUint::from(modulus));
        assert_eq!(inverse_mod(value, modulus).map(BigUint::from), big.modinv(&big_modulus));
        assert_eq!(BigUint::from(mul_mod(value, exponent, modulus)), &big * exponent % modulus);
        assert_eq!(
            BigUint::from(pow_mod(value, exponent, modulus)),
            big.modpow(&exponent.into(), &big_modulus)
        );
    }
}

#[test]
fn remainders_equal_a_search_and_the_atcoder_library() {
    let mut random = Random::new(2);
    for round in 0..5000 {
        let pairs: Vec<_> =
            (0..round % 4).map(|_| (random.between(0, 30), random.between(1, 12))).collect();
        let mut fitting =
            (0..4000).filter(|x| pairs.iter().all(|(rest, modulus)| x % modulus == rest % modulus));
        assert_eq!(
            chinese_remainder(&pairs),
            fitting.next().map(|least| (least, fitting.next().unwrap() - least))
        );

        let (secret, moduli) =
            (random.spread(0, u64::MAX), [(); 2].map(|()| random.spread(1, u32::MAX.into())));
        let period =
            (u128::from(moduli[0] * moduli[1]) / euclid(moduli[0].into(), moduli[1].into())) as u64;
        assert_eq!(
            chinese_remainder(&moduli.map(|modulus| (secret, modulus))),
            Some((secret % period, period))
        );

        let pairs = [(); 3].map(|()| (random.spread(0, 1 << 40), random.spread(1, 1 << 20)));
        let (least, period) =
            ac_library::crt(&pairs.map(|pair| pair.0 as i64), &pairs.map(|pair| pair.1 as i64));
        assert_eq!(chinese_remainder(&pairs).unwrap_or((0, 0)), (least as u64, period as u64));
    }
    assert_eq!(
        chinese_remainder(&[(u64::MAX - 1, u64::MAX), (2, 3)]),
        Some((u64::MAX - 1, u64::MAX))
    );
}

#[test]
fn floor_sums_equal_a_loop_and_the_atcoder_library() {
    let mut random = Random::new(3);
    for round in 0..30_000 {
        let (n, m) = (random.between(0, 40), random.spread(1, u64::MAX));
        let [a, b] = [(); 2].map(|()| {
            if round % 2 == 0 {
                random.signed()
            } else {
                random.between(0, (m - 1).min(1 << 62)) as i64
            }
        });
        let terms =
            (0..n).map(|i| (i128::from(a) * i128::from(i) + i128::from(b)).div_euclid(m.into()));
        assert_eq!(floor_sum(n, m, a, b), terms.sum());

        let (n, m) = (random.spread(0, u32::MAX.into()), random.spread(1, u32::MAX.into()));
        let [a, b] = [(); 2].map(|()| random.spread(0, m - 1) as i64);
        assert_eq!(floor_sum(n, m, a, b), ac_library::floor_sum(n as i64, m as i64, a, b).into());
        assert_eq!(floor_sum(n, m << 20, a << 20, b << 20), floor_sum(n, m, a, b));
    }
    assert_eq!(
        floor_sum(u64::MAX, 1, 1, 0),
        (BigInt::from(u64::MAX) * (u64::MAX - 1) / 2u8).try_into().unwrap()
    );
}

#[test]
fn floor_sums_hold_for_every_small_line_and_at_32_bits() {
    let lines = |m: i64| (0..m).flat_map(move |a| (0..m).map(move |b| (m, a, b)));
    for (m, a, b) in (1..25).flat_map(lines) {
        for n in 0..30 {
            let expected: i64 = (0..n).map(|i| (a * i + b) / m).sum();
            assert_eq!(floor_sum(n as u64, m as u64, a, b), expected.into());
        }
    }
    let most = i64::from(u32::MAX);
    let edges = [0, 1, 2, 3, most / 3, most / 2, most / 2 + 1, most - 2, most - 1, most];
    for (n, m) in edges.iter().flat_map(|&n| edges.map(|m| (n, m))) {
        let below = || edges.into_iter().filter(|&edge| edge < m);
        for (a, b) in below().flat_map(|a| below().map(move |b| (a, b))) {
            let expected = ac_library::floor_sum(n, m, a, b);
            assert_eq!(floor_sum(n as u64, m as u64, a, b), expected.into());
        }
    }
}

#[test]
fn roots_equal_big_integers_on_both_sides_of_a_power() {
    let mut random = Random::new(4);
    for degree in (1..70).cycle().take(20_000) {
        let root = |value: u64| u64::try_from(BigUint::from(value).nth_root(degree)).unwrap();
        let power = root(random.spread(1, u64::MAX)).pow(degree);
        for value in [power - 1, power, u64::MAX] {
            assert_eq!((nth_root(value, degree), square_root(value)), (root(value), value.isqrt()));
        }
    }
    assert_eq!(nth_root(u64::MAX, u32::MAX), 1);
}
