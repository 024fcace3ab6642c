//! The quotient of two big numbers.
//!
//! 9876 / 43 is about 9876 times 0.0232, which is 229, and 9876 - 229 * 43 = 29 shows that it is right.
//! A guess that is a few off is mended by as many steps, so everything before that may be rough. A
//! short quotient is guessed a limb at a time. A long one takes the divisor's reciprocal, whose
//! digits double with each of Newton's steps.

use super::natural::BASE;
use super::{BigInt, Natural};

/// With so few limbs in the divisor or in the quotient, guessing each is quicker.
const FEW: usize = 150;

impl BigInt {
    /// The quotient and the remainder, unless `divisor` is 0, in O(n log n) for n digits.
    ///
    /// As with Rust's integers, the quotient is rounded towards zero, and the remainder has the
    /// sign of the dividend. `/` and `%` give one each, and panic instead.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BigInt::from(-7).div_rem(&BigInt::from(2)), Some(((-3).into(), (-1).into())));
    /// ```
    #[doc(alias = "divmod")]
    pub fn div_rem(&self, divisor: &BigInt) -> Option<(BigInt, BigInt)> {
        let (above, below) =
            (&self.size, Some(&divisor.size).filter(|size| !size.limbs.is_empty())?);
        let (quotient, rest) = if above < below {
            (Natural::default(), above.clone())
        } else if let Some(above) = above.as_wide() {
            let (below, wide) = (below.leading(0), Natural::from_wide);
            (wide(above / below), wide(above % below))
        } else {
            let (quotient, rest) = divide(&self.abs(), &divisor.abs());
            (quotient.size, rest.size)
        };
        let is_negative = self.is_negative() != divisor.is_negative();
        Some((BigInt::new(is_negative, quotient), BigInt::new(self.is_negative(), rest)))
    }

    /// The same with the quotient rounded down, as in Python, in O(n log n).
    ///
    /// The remainder then has the sign of `divisor`.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BigInt::from(-7).div_mod_floor(&BigInt::from(2)), Some(((-4).into(), 1.into())));
    /// ```
    #[doc(alias = "div_euclid", alias = "rem_euclid")]
    pub fn div_mod_floor(&self, divisor: &BigInt) -> Option<(BigInt, BigInt)> {
        let (quotient, rest) = self.div_rem(divisor)?;
        let is_up = rest.limbs() > 0 && rest.is_negative() != divisor.is_negative();
        Some(if is_up {
            (quotient.minus(&BigInt::from(1)), rest.plus(divisor))
        } else {
            (quotient, rest)
        })
    }

    #[track_caller]
    pub(super) fn big_quotient(&self, divisor: &BigInt) -> BigInt {
        self.div_rem(divisor).expect("a big integer must not be divided by zero").0
    }

    #[track_caller]
    pub(super) fn big_remainder(&self, divisor: &BigInt) -> BigInt {
        self.div_rem(divisor).expect("a big integer must not be divided by zero").1
    }

    pub(super) fn limbs(&self) -> usize {
        self.size.limbs.len()
    }

    /// It without its lowest `count` limbs.
    pub(super) fn lowered(&self, count: usize) -> BigInt {
        let limbs = self.size.limbs.get(count..).unwrap_or(&[]).to_vec();
        BigInt::new(self.is_negative(), Natural { limbs })
    }

    /// It with the limbs `low` under its own.
    pub(super) fn above(&self, low: &[u64]) -> BigInt {
        let mut size = Natural { limbs: [low, &self.size.limbs].concat() };
        size.trim();
        BigInt::new(self.is_negative(), size)
    }
}

impl Natural {
    pub(super) fn as_wide(&self) -> Option<u128> {
        (self.limbs.len() <= 3).then(|| self.leading(0))
    }
}

/// Both are positive, and `above` is no less.
fn divide(above: &BigInt, below: &BigInt) -> (BigInt, BigInt) {
    let (len, count) = (below.limbs(), above.limbs() - below.limbs() + 1);
    if len.min(count) <= FEW {
        return mended(above, below, guess_by_limbs(above, below));
    }
    // The quotient is found in pieces, so that the reciprocal is short and serves more than once.
    let pieces = 2.max((count + len - 1) / len);
    let precision = (count + pieces - 1) / pieces;
    let (inverse, mut rest, mut limbs) =
        (reciprocal(below, precision), above.lowered(count), Vec::new());
    for piece in above.size.limbs[..count].rchunks(precision) {
        let part = rest.above(piece);
        let guess = part.lowered(len - 2).signed_product(&inverse).lowered(precision + 2);
        let (mut quotient, left) = mended(&part, below, guess);
        quotient.size.limbs.resize(piece.len(), 0);
        limbs.extend(quotient.size.limbs.iter().rev());
        rest = left;
    }
    limbs.reverse();
    (BigInt::default().above(&limbs), rest)
}

fn mended(above: &BigInt, below: &BigInt, mut quotient: BigInt) -> (BigInt, BigInt) {
    let mut rest = above.minus(&quotient.signed_product(below));
    while rest.is_negative() || rest >= *below {
        let is_over = rest.is_negative();
        quotient = quotient.plus_signed(is_over, &Natural::from(1));
        rest = rest.plus_signed(!is_over, &below.size);
    }
    (quotient, rest)
}

/// Within a few of BASE^(its limbs + `precision`) over `number`.
fn reciprocal(number: &BigInt, precision: usize) -> BigInt {
    let number = number.lowered(number.limbs().saturating_sub(precision + 3));
    let power = |count| BigInt::from(1).above(&vec![0; number.limbs() + count]);
    if precision <= FEW {
        return guess_by_limbs(&power(precision), &number);
    }
    let known = precision / 2 + 2;
    let rough = reciprocal(&number, known);
    // The limbs of the error that are dropped would not reach the last limb of the result.
    let dropped = (number.limbs() + known).saturating_sub(precision + 2);
    let error = power(known).minus(&number.signed_product(&rough)).lowered(dropped);
    let step =
        rough.signed_product(&error).lowered(number.limbs() + 2 * known - precision - dropped);
    rough.above(&vec![0; precision - known]).plus(&step)
}

/// Long division with no carries: a limb that is a little off, even below zero, is made up for by the next.
fn guess_by_limbs(above: &BigInt, below: &BigInt) -> BigInt {
    let count = above.limbs() - below.limbs() + 1;
    let dropped = below.limbs().saturating_sub(count + 2);
    let divisor = &below.size.limbs[dropped..];
    let mut rest: Vec<i128> = above.size.limbs[dropped..].iter().map(|&limb| limb.into()).collect();
    let shift_in = |lower: f64, limb: f64| lower / BASE as f64 + limb;
    let size = divisor[divisor.len().saturating_sub(3)..]
        .iter()
        .map(|&limb| limb as f64)
        .fold(0.0, shift_in);
    let mut limbs = vec![0; count + 2];
    for at in (0..count).rev() {
        let leading = rest[rest.len().saturating_sub(4)..].iter().map(|&limb| limb as f64);
        let guess = (leading.fold(0.0, shift_in) / size) as i64;
        for (own, &limb) in rest[at..].iter_mut().zip(divisor) {
            *own -= guess as i128 * limb as i64 as i128;
        }
        limbs[at] = guess as u64;
        if let (Some(top), Some(next)) = (rest.pop(), rest.last_mut()) {
            *next += top * BASE as i128;
        }
    }
    // The sum may be just below zero, so it is made one greater.
    limbs[0] = limbs[0].wrapping_add(1);
    super::natural::carry(&mut limbs);
    BigInt::default().above(&limbs)
}
