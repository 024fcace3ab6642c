use std::cmp::Ordering;
use std::fmt;

use super::Natural;
use crate::num::Primitive;
use crate::num::euclid::power;

/// A big integer (bignum), of any size: a [`Natural`] and a sign.
///
/// With n digits, parsing, reading, printing, comparing, `+` and `-` take O(n), and `*`, `/` and
/// `%` take O(n log n). A product of more than 2^29 digits panics. Either side of an operator may be a
/// reference or a plain integer, and the right side of a comparison may be a plain integer.
///
/// ```
/// # use ojkit::contest::*;
/// let a: BigInt = "-123456789012345678901234567890".parse().unwrap();
/// let b = &a * &a + 1;
/// assert!(2 * &a < 0);
/// assert_eq!(b.to_string(), "15241578753238836750495351562536198787501905199875019052101");
/// ```
#[doc(alias = "bignum", alias = "BigInteger", alias = "cpp_int")]
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BigInt {
    /// Never for zero.
    is_negative: bool,
    pub(super) size: Natural,
}

impl BigInt {
    pub(super) fn new(minus: bool, size: Natural) -> BigInt {
        BigInt { is_negative: minus && !size.limbs.is_empty(), size }
    }

    /// Whether it is below zero, in O(1).
    ///
    /// ```
    /// assert!(ojkit::num::BigInt::from(-1).is_negative());
    /// ```
    pub fn is_negative(&self) -> bool {
        self.is_negative
    }

    /// Its absolute value as a [`Natural`], in O(1).
    ///
    /// ```
    /// assert_eq!(ojkit::num::BigInt::from(-17).magnitude().remainder(10), 7);
    /// ```
    pub fn magnitude(&self) -> &Natural {
        &self.size
    }

    /// Its absolute value, in O(digits).
    ///
    /// ```
    /// assert_eq!(ojkit::num::BigInt::from(-17).abs(), 17);
    /// ```
    pub fn abs(&self) -> BigInt {
        self.size.clone().into()
    }

    /// Its power, in O(n log n) for a result of n digits. Panics if n is above 2^29.
    ///
    /// ```
    /// assert_eq!(ojkit::num::BigInt::from(-2).pow(65).to_string(), "-36893488147419103232");
    /// ```
    #[track_caller]
    pub fn pow(&self, exponent: u32) -> BigInt {
        let top = self.size.limbs.last().map_or(0.0, |&top| (top as f64).log10());
        let digits =
            (top + 12.0 * self.size.limbs.len().saturating_sub(1) as f64) * exponent as f64;
        assert!(
            digits <= (1 << 29) as f64,
            "a power of {:.0} digits is past the limit of 2^29",
            digits
        );
        power(BigInt::from(1), self.clone(), exponent.into(), BigInt::signed_product)
    }

    pub(super) fn plus(&self, other: &BigInt) -> BigInt {
        self.plus_signed(other.is_negative, &other.size)
    }

    pub(super) fn minus(&self, other: &BigInt) -> BigInt {
        self.plus_signed(!other.is_negative, &other.size)
    }

    #[track_caller]
    pub(super) fn signed_product(&self, other: &BigInt) -> BigInt {
        BigInt::new(self.is_negative != other.is_negative, self.size.multiplied_by(&other.size))
    }

    pub(super) fn plus_signed(&self, minus: bool, size: &Natural) -> BigInt {
        let weight = if minus == self.is_negative { 1 } else { -1 };
        if self.size >= *size {
            BigInt::new(self.is_negative, Natural::weighted_sum([(1, &self.size), (weight, size)]))
        } else {
            BigInt::new(minus, Natural::weighted_sum([(1, size), (weight, &self.size)]))
        }
    }
}

impl<T: Primitive> From<T> for BigInt {
    fn from(value: T) -> BigInt {
        let (minus, size) = value.sign_and_size();
        BigInt::new(minus, Natural::from_wide(size))
    }
}

impl From<Natural> for BigInt {
    fn from(size: Natural) -> BigInt {
        BigInt::new(false, size)
    }
}

impl Ord for BigInt {
    fn cmp(&self, other: &BigInt) -> Ordering {
        let (a, b) = if self.is_negative { (other, self) } else { (self, other) };
        other.is_negative.cmp(&self.is_negative).then_with(|| a.size.cmp(&b.size))
    }
}

impl PartialOrd for BigInt {
    fn partial_cmp(&self, other: &BigInt) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Primitive> PartialEq<T> for BigInt {
    fn eq(&self, other: &T) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl<T: Primitive> PartialOrd<T> for BigInt {
    fn partial_cmp(&self, other: &T) -> Option<Ordering> {
        Some(self.cmp(&BigInt::from(*other)))
    }
}

impl fmt::Display for BigInt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad_integral(!self.is_negative, "", &self.size.to_string())
    }
}

impl fmt::Debug for BigInt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
