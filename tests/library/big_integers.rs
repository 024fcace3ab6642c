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
