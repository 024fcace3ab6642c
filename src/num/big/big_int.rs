use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt;
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use super::Natural;
use crate::num::Primitive;
use crate::num::euclid::power;

/// A signed integer of any size: a [`Natural`] and a sign.
///
/// With n digits, parsing, reading, printing, comparing, `+` and `-` take O(n), and `*` takes
/// O(n log n). A product of more than 2^29 digits panics. Either side of an operator may be a
/// reference.
///
/// ```
/// # use ojkit::prelude::*;
/// let a: BigInt = "-123456789012345678901234567890".parse().unwrap();
/// let b = &a * &a + BigInt::from(1);
/// assert_eq!(b.to_string(), "15241578753238836750495351562536198787501905199875019052101");
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BigInt {
    /// Never for zero.
    is_negative: bool,
    size: Natural,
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

    /// Its absolute value, in O(1).
    ///
    /// ```
    /// assert_eq!(ojkit::num::BigInt::from(-17).magnitude().remainder(10), 7);
    /// ```
    pub fn magnitude(&self) -> &Natural {
        &self.size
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

    fn plus(&self, other: &BigInt) -> BigInt {
        self.plus_signed(other.is_negative, &other.size)
    }

    fn minus(&self, other: &BigInt) -> BigInt {
        self.plus_signed(!other.is_negative, &other.size)
    }

    #[track_caller]
    fn signed_product(&self, other: &BigInt) -> BigInt {
        BigInt::new(self.is_negative != other.is_negative, self.size.multiplied_by(&other.size))
    }

    fn plus_signed(&self, minus: bool, size: &Natural) -> BigInt {
        let weight = if minus == self.is_negative { 1 } else { -1 };
        if self.size >= *size {
            BigInt::new(self.is_negative, Natural::weighted_sum([(1, &self.size), (weight, size)]))
        } else {
            BigInt::new(minus, Natural::weighted_sum([(1, size), (weight, &self.size)]))
        }
    }
}

macro_rules! operator {
    ($operator:ident $method:ident $assigning:ident $assign:ident $by:ident) => {
        operator!($operator $method $by: BigInt);
        operator!($operator $method $by: &BigInt);

        impl<T: Borrow<BigInt>> $assigning<T> for BigInt {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = self.$by(other.borrow());
            }
        }
    };
    ($operator:ident $method:ident $by:ident: $left:ty) => {
        impl<T: Borrow<BigInt>> $operator<T> for $left {
            type Output = BigInt;

            #[track_caller]
            fn $method(self, other: T) -> BigInt {
                self.$by(other.borrow())
            }
        }
    };
}

operator!(Add add AddAssign add_assign plus);
operator!(Sub sub SubAssign sub_assign minus);
operator!(Mul mul MulAssign mul_assign signed_product);

impl Neg for BigInt {
    type Output = BigInt;

    fn neg(self) -> BigInt {
        BigInt::new(!self.is_negative, self.size)
    }
}

impl Neg for &BigInt {
    type Output = BigInt;

    fn neg(self) -> BigInt {
        -self.clone()
    }
}

/// Each sign is summed apart and in place, so a term costs its own length.
impl<T: Borrow<BigInt>> Sum<T> for BigInt {
    fn sum<I: Iterator<Item = T>>(terms: I) -> BigInt {
        let mut totals = [Natural::default(), Natural::default()];
        terms.for_each(|term| totals[term.borrow().is_negative as usize] += &term.borrow().size);
        let [positive, negative] = totals;
        BigInt::from(positive).plus_signed(true, &negative)
    }
}

/// Factors are paired off, so that a factorial takes O(n log^2 n) and not O(n^2).
impl<T: Borrow<BigInt>> Product<T> for BigInt {
    fn product<I: Iterator<Item = T>>(factors: I) -> BigInt {
        let mut row: Vec<BigInt> = factors.map(|factor| factor.borrow().clone()).collect();
        while row.len() > 1 {
            row = row
                .chunks(2)
                .map(|pair| pair[1..].iter().fold(pair[0].clone(), Mul::mul))
                .collect();
        }
        row.pop().unwrap_or_else(|| BigInt::from(1))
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
