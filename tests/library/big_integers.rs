use num_bigint::BigInt as Theirs;
use ojkit::num::Natural;
use ojkit::prelude::*;
use ojkit::support::random::Random;

use crate::Choices;

/// Runs of nines and zeros make long carries.
fn pair(random: &mut Random, longest: u64) -> (BigInt, Theirs) {
    let mut text = ["", "-", "+"][random.below(3)].to_string();
    let (len, kind) = (random.spread(1, longest), random.below(4));
    text.extend((0..len).map(|_| {
        char::from(
            b'0' + [9, 9 * (random.below(30) / 29), random.below(10), random.below(10)][kind] as u8,
        )
    }));
    (text.parse().unwrap(), text.parse().unwrap())
}

#[track_caller]
fn assert_same(ours: BigInt, theirs: Theirs) {
    let mut printed = Vec::new();
    ours.print(&mut printed);
    assert_eq!((ours.to_string(), printed), (theirs.to_string(), theirs.to_string().into_bytes()));
    assert_eq!(
        Input::new(std::io::Cursor::new(theirs.to_string())).read::<BigInt>().unwrap(),
        ours
    );
}

#[test]
fn every_operation_equals_num_bigint() {
    let mut random = Random::new(1);
    for round in 0..3000 {
        let longest = if round % 10 == 0 { 9000 } else { 100 };
        let ((a, x), (b, y)) = (pair(&mut random, longest), pair(&mut random, longest));
        assert_eq!((a.cmp(&b), a.is_negative()), (x.cmp(&y), x < Theirs::ZERO));
        assert_same(&a + &b, &x + &y);
        assert_same(&a - &b, &x - &y);
        assert_same(&a * &b, &x * &y);
        assert_same(-&a + &a, Theirs::ZERO);
        assert_same(a.pow(round % 4), x.pow(round % 4));
        let wide = i128::from(random.signed()) << 64 | i128::from(random.signed() as u64);
        assert_same(BigInt::from(wide), wide.into());
    }
}

#[test]
fn long_products_equal_num_bigint() {
    let mut random = Random::new(2);
    for _ in 0..40 {
        let [a, b] = [(); 2].map(|()| {
            format!("{}{}", pair(&mut random, 20_000).1, "9".repeat(1900 + random.below(99)))
        });
        assert_same(
            a.parse::<BigInt>().unwrap() * b.parse::<BigInt>().unwrap(),
            a.parse::<Theirs>().unwrap() * b.parse::<Theirs>().unwrap(),
        );
    }
    assert_same((1..3000).map(BigInt::from).product(), (1..3000).map(Theirs::from).product());
    assert_same((-9..3000).map(BigInt::from).sum(), (-9..3000).map(Theirs::from).sum());
}

#[test]
fn only_digits_after_a_sign_are_a_number() {
    for text in ["", "-", "+", "--1", "1-", "1_000", " 1", "1.0", "１", "12345678901:3456"] {
        assert!(text.parse::<BigInt>().is_err(), "{text}");
    }
    let mut input = Input::new(&b"007\r\n-5"[..]);
    assert_eq!(input.read::<Natural>().unwrap(), Natural::from(7));
    assert_eq!(
        input.read::<Natural>().unwrap_err().to_string(),
        "line 2: expected a natural number, found \"-5\""
    );
}

/// Limbs have 12 digits: 3 fit a wide integer, and up to 150 are guessed one by one.
#[test]
fn division_equals_num_bigint() {
    let mut random = Random::new(11);
    let short =
        [40, 40, 200, 2500].into_iter().cycle().take(2400).map(|longest| (longest, longest));
    for (quotient_len, divisor_len) in
        short.chain([(12_000, 12_000), (30_000, 2500), (2500, 20_000)].repeat(40))
    {
        let ((a, big_a), (b, big_b)) =
            (pair(&mut random, quotient_len), pair(&mut random, divisor_len));
        // An exact multiple and its neighbours are where a guess is most easily off.
        let ((nudge, big_nudge), step) =
            (pair(&mut random, divisor_len), random.below(3) as i32 - 1);
        for (a, big_a) in [
            (&a * &b + step, &big_a * &big_b + step),
            (&a * &b + nudge, &big_a * &big_b + big_nudge),
            (a, big_a),
        ] {
            assert_eq!(a.div_rem(&b).is_none(), b == 0);
            let Some((floor, modulo)) = a.div_mod_floor(&b) else { continue };
            assert_same(&a / &b, &big_a / &big_b);
            assert_same(&a % &b, &big_a % &big_b);
            assert!(floor * &b + &modulo == a && modulo.abs() < b.abs() && &modulo * &b >= 0);
        }
    }
    assert_eq!((7 / BigInt::from(2), BigInt::from(7) % -2), (3.into(), 1.into()));
}

#[test]
fn gcds_equal_euclids_algorithm() {
    let mut random = Random::new(12);
    for longest in [30, 100, 700].repeat(200).into_iter().chain([6000; 40]) {
        let [(a, big_a), (b, big_b), (shared, big_shared)] =
            [longest, longest, longest / 2].map(|longest| pair(&mut random, longest));
        let (mut x, mut y) = (big_a * &big_shared, big_b * &big_shared);
        while y != Theirs::ZERO {
            (x, y) = (y.clone(), x % y);
        }
        assert_same((a * &shared).gcd(&(b * &shared)), x.magnitude().clone().into());
    }
    // Fibonacci's numbers take the most steps.
    let (before, last) =
        (0..9000).fold((BigInt::from(0), BigInt::from(6)), |(a, b), _| (b.clone(), a + b));
    assert_eq!(before.gcd(&last), 6);
}

#[test]
fn roots_and_modular_powers_equal_num_bigint() {
    let mut random = Random::new(13);
    for longest in [30, 100, 400].repeat(300).into_iter().chain([5000; 10]) {
        let ((a, big_a), degree) =
            (pair(&mut random, longest), random.spread(1, 4000 / longest + 2) as u32);
        let step = random.below(3) as i32 - 1;
        for (a, big_a) in
            [(a.pow(degree) + step, big_a.pow(degree) + step), (a.clone(), big_a.clone())]
        {
            let root = (degree % 2 == 1 || a >= 0).then(|| big_a.nth_root(degree).to_string());
            assert_eq!(a.nth_root(degree).map(|root| root.to_string()), root);
        }
        let [(exponent, big_exponent), (modulus, big_modulus)] =
            [30, 90].map(|longest| pair(&mut random, longest));
        if exponent >= 0 && modulus > 0 {
            assert_same(a.pow_mod(&exponent, &modulus), big_a.modpow(&big_exponent, &big_modulus));
        }
    }
    assert_eq!(
        (BigInt::from(5).nth_root(u32::MAX), BigInt::from(-1).isqrt()),
        (Some(1.into()), None)
    );
}

#[test]
fn what_cannot_be_divided_is_refused() {
    let (zero, one) = (BigInt::from(0), BigInt::from(1));
    crate::refused("divided by zero", || &one / 0);
    crate::refused("divided by zero", || 1 % &zero);
    crate::refused("degree 0", || one.nth_root(0));
    crate::refused("positive", || one.pow_mod(&one, &zero));
    crate::refused("negative", || one.pow_mod(&-&one, &one));
}
