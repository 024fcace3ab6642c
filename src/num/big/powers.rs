//! Roots and modular powers of big numbers.
//!
//! The square root of 152 is under 13, so that of 1522756 is under 1300. From above, each of
//! Newton's steps doubles the digits that are right and never goes below the root: 1235, then 1234.

use super::BigInt;
use super::natural::BASE;
use super::operators::BigOperand;
use crate::num::euclid::power;

impl BigInt {
    /// The integer square root, unless it is negative, in O(n log n) for n digits.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BigInt::from(99).isqrt(), Some(9.into()));
    /// ```
    #[doc(alias = "sqrt")]
    pub fn isqrt(&self) -> Option<BigInt> {
        self.nth_root(2)
    }

    /// The k-th root, rounded towards zero, in O(n log n) for n digits.
    ///
    /// A negative number has none of an even `degree`. Panics if that is 0.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BigInt::from(-30).nth_root(3), Some((-3).into()));
    /// ```
    #[doc(alias = "cbrt", alias = "kth_root")]
    #[track_caller]
    pub fn nth_root(&self, degree: u32) -> Option<BigInt> {
        assert!(degree > 0, "there is no root of degree 0");
        let exists = degree % 2 == 1 || !self.is_negative();
        exists.then(|| BigInt::new(self.is_negative(), root(&self.abs(), degree).size))
    }

    /// The modular power, from 0 up, by O(the digits of `exponent`) products and divisions.
    ///
    /// Each may be big or plain. Panics unless `modulus` is positive, or if `exponent` is negative.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BigInt::from(-2).pow_mod(5, 7), 3);
    /// ```
    #[doc(alias = "modpow")]
    #[track_caller]
    pub fn pow_mod(&self, exponent: impl BigOperand, modulus: impl BigOperand) -> BigInt {
        let (exponent, modulus) = (&*exponent.as_big(), &*modulus.as_big());
        assert!(*modulus > 0, "the modulus must be positive");
        assert!(!exponent.is_negative(), "the exponent must not be negative");
        let reduced = |number: &BigInt| number.div_mod_floor(modulus).unwrap_or_default().1;
        let times = |a: &BigInt, b: &BigInt| reduced(&a.signed_product(b));
        let (one, base) = (reduced(&BigInt::from(1)), reduced(self));
        exponent.size.limbs.iter().rev().fold(one.clone(), |high, &limb| {
            power(power(one.clone(), high, BASE, times), base.clone(), limb, times)
        })
    }
}

/// `number` is not negative.
fn root(number: &BigInt, degree: u32) -> BigInt {
    let (step, len) = (degree as usize, number.limbs());
    if len == 0 || degree == 1 {
        return number.clone();
    }
    let mut guess = if len <= 3 * step {
        let dropped = len.saturating_sub(3);
        let digits = (number.size.leading(dropped) as f64).log10() + 12.0 * dropped as f64;
        BigInt::from((10f64.powf(digits / degree as f64) * (1.0 + 1e-12)) as u128)
    } else {
        let dropped = (len / step - 1) / 2;
        root(&number.lowered(dropped * step), degree).above(&vec![BASE - 1; dropped])
    };
    loop {
        let share = number.big_quotient(&guess.pow(degree - 1));
        if share >= guess {
            return guess;
        }
        let sum = guess.signed_product(&BigInt::from(degree - 1)).plus(&share);
        guess = sum.big_quotient(&BigInt::from(degree));
    }
}
