//! The numbers' places in the algebra.

use super::{BigInt, Fraction, FractionInt, ModInt, Modulus, Primitive, gcd};
use crate::algebra::{Field, Monoid, Ring, Semigroup};

/// Range greatest common divisor, of values that are not negative. A step takes O(log value).
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(SegmentTree::with(vec![12, 18, 5], Gcd).fold(..2), 6);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Gcd;

impl<T: Primitive> Semigroup<T> for Gcd {
    #[inline]
    fn combine(&self, left: &T, right: &T) -> T {
        gcd(*left, *right)
    }
}

impl<T: Primitive + Default> Monoid<T> for Gcd {
    fn identity(&self) -> T {
        T::default()
    }

    fn commutes(&self) -> bool {
        true
    }
}

impl<M: Modulus> Ring for ModInt<M> {
    #[track_caller]
    fn zero() -> Self {
        ModInt::default()
    }

    #[track_caller]
    fn one() -> Self {
        ModInt::new(1u32)
    }

    #[inline(always)]
    fn multiple(&self, count: usize) -> Self {
        *self * count
    }
}

impl<M: Modulus> Field for ModInt<M> {
    fn magnitude(&self) -> f64 {
        self.value().min(1).into()
    }

    #[inline]
    fn sum_of_products(self, a: &[Self], b: &[Self]) -> Self {
        self + self.dot(a, b)
    }
}

impl Ring for BigInt {
    fn zero() -> BigInt {
        BigInt::default()
    }

    fn one() -> BigInt {
        BigInt::from(1)
    }
}

impl<T: FractionInt> Ring for Fraction<T> {
    fn zero() -> Self {
        Fraction::default()
    }

    fn one() -> Self {
        super::Scalar::one()
    }
}

impl<T: FractionInt> Field for Fraction<T> {
    fn magnitude(&self) -> f64 {
        if *self == Self::default() { 0.0 } else { 1.0 }
    }
}
