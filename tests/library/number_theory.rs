//! Roots, logarithms, sums and approximations against listing everything.

use num_bigint::BigUint;
use ojkit::contest::*;
use ojkit::num::{mul_mod, nth_root_mod, sum_over_primes, totient};
use ojkit::support::random::Random;

use crate::refused;

#[test]
fn modular_roots_exist_just_when_some_power_gives_them() {
    for prime in (2..400).filter(|&n| is_prime(n)) {
        for value in 0..prime + 2 {
            assert_eq!(sqrt_mod(value, prime), (0..prime).find(|x| x * x % prime == value % prime));
            for degree in (0..9).chain([prime - 1, u64::MAX]).filter(|_| prime < 70) {
                let is_root = |x: u64| pow_mod(x, degree, prime) == value % prime;
                assert_eq!(
                    nth_root_mod(value, degree, prime).map(is_root),
                    (0..prime).any(is_root).then_some(true)
                );
            }
        }
    }
    let mut random = Random::new(1);
    for prime in [998_244_353, (1 << 61) - 1, 0xFFFF_FFFF_0000_0001, u64::MAX - 58] {
        for x in (0..300).map(|_| random.spread(1, prime - 1)) {
            assert_eq!(sqrt_mod(mul_mod(x, x, prime), prime), Some(x.min(prime - x)));
            assert_eq!(sqrt_mod(x, prime).is_some(), pow_mod(x, prime / 2, prime) == 1);
        }
    }
}

#[test]
fn logarithms_and_primitive_roots_equal_listing_the_powers() {
    for modulus in 1..=70 {
        let powers =
            |base: u64| (0..2 * modulus).map(move |exponent| pow_mod(base, exponent, modulus));
        for (base, target) in
            (0..=modulus).flat_map(|base| (0..modulus).map(move |target| (base, target)))
        {
            assert_eq!(
                discrete_log(base, target, modulus),
                powers(base).position(|power| power == target).map(|k| k as u64)
            );
        }
        let units = Vec::from_iter((0..modulus).filter(|&x| gcd(x, modulus) == 1));
        assert_eq!(
            primitive_root(modulus),
            units.iter().copied().find(|&root| *Coordinates::from_iter(powers(root)) == units)
        );
    }
    assert_eq!(
        discrete_log(6, pow_mod(6, 1_234_567, 998_244_353 << 4), 998_244_353 << 4),
        Some(1_234_567)
    );
    assert_eq!([0xFFFF_FFFF_0000_0001, u64::MAX].map(primitive_root), [Some(7), None]);
}

#[test]
fn tables_and_sums_equal_factorising_each_number() {
    const MOST: u64 = 30_000;
    // The sum of the squares of the divisors, with a sign for each repeated prime.
    let at_power = |p: u64, e: u32| {
        (0..=e).map(|k| p.pow(2 * k) as i128).sum::<i128>() * if e > 1 { -1 } else { 1 }
    };
    let (table, totients, signs) = (
        multiplicative_table(MOST as usize, 1, at_power),
        totient_table(MOST as usize),
        mobius_table(MOST as usize),
    );
    let (mut sum, mut count, mut cubes) = (0, 0, 0);
    for n in 0..=MOST {
        if n > 0 {
            let (powers, at) = (prime_powers(n), n as usize);
            let sign = powers.iter().map(|&(_, e)| if e == 1 { -1 } else { 0 }).product();
            assert_eq!(
                (table[at], totients[at] as u64, signs[at]),
                (powers.iter().map(|&(p, e)| at_power(p, e)).product(), totient(n), sign)
            );
            sum += table[at];
            count += is_prime(n) as u64;
            cubes += is_prime(n) as i128 * ((n as i128).pow(3) - 2 * n as i128);
        }
        if n < 1100 || n % 997 == 0 {
            assert_eq!(
                (multiplicative_sum(n, &[1, 0, 1], at_power), count_primes(n)),
                (sum, count)
            );
            assert_eq!(sum_over_primes(n, &[0, -2, 0, 1]), cubes);
            let each =
                quotients(n).flat_map(|(quotient, divisors)| divisors.map(move |d| (d, quotient)));
            assert!(
                each.eq((1..=n).map(|d| (d, n / d)))
                    && quotients(n).map(|block| block.0).is_sorted_by(|a, b| a > b)
            );
        }
    }
    assert_eq!([0, 1, 2].map(totient_table), [vec![0], vec![0, 1], vec![0, 1, 1]]);
    assert_eq!(
        [count_primes(30_000_000), sum_over_primes(30_000_000, &[1i64]) as u64],
        [Primes::up_to(30_000_000).len() as u64; 2]
    );
    assert_eq!(quotients(u64::MAX).next_back(), Some((1, 1 << 63..=u64::MAX)));
}

#[test]
fn nearest_fractions_equal_trying_every_fraction() {
    for limit in 0..13 {
        let all = (1..=limit)
            .flat_map(|p| (1..=limit).map(move |q| (p, q)))
            .filter(|&(p, q)| gcd(p, q) == 1);
        let all = Vec::from_iter(all.chain([(0, 1), (1, 0)]));
        let order = |a: &(u64, u64), b: &(u64, u64)| (a.0 * b.1).cmp(&(b.0 * a.1));
        for target in (0..30).flat_map(|x| (1..30).map(move |y| (x, y))) {
            let below =
                all.iter().copied().filter(|f| order(f, &target).is_le()).max_by(order).unwrap();
            let above = |from| {
                all.iter()
                    .copied()
                    .filter(|f| order(f, &target) as i8 >= from)
                    .min_by(order)
                    .unwrap()
            };
            assert_eq!(nearest_fractions(target.0, target.1, limit), (below, above(0)));
            assert_eq!(
                stern_brocot_search(limit, |p, q| order(&(p, q), &target).is_le()),
                (below, above(1))
            );
        }
    }
    let most = u64::MAX;
    assert_eq!(stern_brocot_search(most, |_, _| true), ((most, 1), (1, 0)));
    assert_eq!(nearest_fractions(most - 1, most, most - 1), ((most - 2, most - 1), (1, 1)));
}

#[test]
fn lucas_binomials_equal_pascals_triangle_and_big_products() {
    let mut random = Random::new(2);
    for modulus in (1..70).chain([128, 243, 720_720, 999_983, u32::MAX]) {
        let (binomials, mut row) = (LucasBinomials::new(modulus), vec![1 % modulus as u64, 0]);
        for n in 0..90 {
            assert!((0..n + 2).map(|k| binomials.choose(n, k) as u64).eq(row.iter().copied()));
            row = (0..=row.len())
                .map(|k| {
                    row[k.saturating_sub(1)..row.len().min(k + 1)].iter().sum::<u64>()
                        % modulus as u64
                })
                .collect();
        }
        for n in (0..20).map(|_| random.spread(30, i64::MAX as u64)) {
            let exact = (0..n % 30).fold(BigUint::from(1u8), |ways, k| ways * (n - k) / (k + 1));
            assert_eq!(BigUint::from(binomials.choose(n, n - n % 30)), exact % modulus);
        }
    }
}

#[test]
fn misuse_is_refused() {
    refused("must be prime", || sqrt_mod(1, 0));
    refused("must be prime", || sqrt_mod(2, 9));
    refused("must be prime", || sqrt_mod(2, 15));
    refused("must be prime", || nth_root_mod(1, 1, 15));
    refused("modulus", || primitive_root(0));
    refused("2^48", || discrete_log(2, 3, 1 << 49));
    refused("2^48", || count_primes(1 << 48));
    refused("2^48", || multiplicative_sum(u64::MAX, &[1], |_, _| 1));
    refused("too many", || totient_table(usize::MAX));
    refused("denominator", || nearest_fractions(1, 0, 1));
    refused("2^26", || LucasBinomials::new(998_244_353));
    refused("2^63", || LucasBinomials::new(2).choose(1 << 63, 0));
}
