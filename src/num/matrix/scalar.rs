use std::ops::{Add, Mul};

use super::Matrix;
use crate::num::{ModInt, Modulus};

/// An entry of a [`Matrix`]: a primitive number, a [`ModInt`], or a semiring of your own.
///
/// With the least for a sum and the sum for a product, a power holds the cheapest walks:
///
/// ```
/// use ojkit::num::{Matrix, Scalar};
///
/// #[derive(Clone, Copy)]
/// struct Cost(u64);
///
/// impl std::ops::Add for Cost {
///     type Output = Cost;
///     fn add(self, other: Cost) -> Cost { Cost(self.0.min(other.0)) }
/// }
/// impl std::ops::Mul for Cost {
///     type Output = Cost;
///     fn mul(self, other: Cost) -> Cost { Cost(self.0.saturating_add(other.0)) }
/// }
/// impl Scalar for Cost {
///     fn zero() -> Cost { Cost(u64::MAX) }
///     fn one() -> Cost { Cost(0) }
/// }
///
/// let roads = Matrix::from_rows(&[[Cost(9), Cost(1)], [Cost(2), Cost(9)]]);
/// assert_eq!(roads.pow(4)[0][0].0, 6);
/// ```
pub trait Scalar: Copy + Add<Output = Self> + Mul<Output = Self> {
    /// What changes no sum.
    fn zero() -> Self;

    /// What changes no product.
    fn one() -> Self;

    /// The zero and the one that go with it.
    #[doc(hidden)]
    fn units(self) -> (Self, Self) {
        (Self::zero(), Self::one())
    }

    /// `None` if an entry overflows.
    #[doc(hidden)]
    fn matrix_product(a: &Matrix<Self>, b: &Matrix<Self>) -> Option<Matrix<Self>> {
        plain_product(a, b, Self::zero(), |sum, x, y| Some(sum + x * y))
    }
}

macro_rules! numbers {
    ($add_product:expr, $($number:ty)*) => {$(
        impl Scalar for $number {
            fn zero() -> Self { Self::default() }
            fn one() -> Self { 1 as Self }

            fn matrix_product(a: &Matrix<Self>, b: &Matrix<Self>) -> Option<Matrix<Self>> {
                plain_product(a, b, Self::zero(), $add_product)
            }
        }
    )*};
}

numbers!(|sum, x, y| sum.checked_add(x.checked_mul(y)?), u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
numbers!(|sum, x, y| Some(sum + x * y), f32 f64);

impl<M: Modulus> Scalar for ModInt<M> {
    #[track_caller]
    fn zero() -> Self {
        ModInt::default()
    }

    #[track_caller]
    fn one() -> Self {
        ModInt::default().like(1)
    }

    fn units(self) -> (Self, Self) {
        (self.like(0), self.like(1))
    }

    #[track_caller]
    fn matrix_product(a: &Matrix<Self>, b: &Matrix<Self>) -> Option<Matrix<Self>> {
        let zero = match a.entries.first().or(b.entries.first()) {
            Some(entry) => entry.like(0),
            None => ModInt::default(),
        };
        for entry in a.entries.iter().chain(&b.entries) {
            crate::num::Operand::under(entry, zero.modulus);
        }
        if zero.modulus() <= 1 << 31 && a.height.min(a.width).min(b.width) >= 4 {
            return Some(super::modular::product(a, b));
        }
        plain_product(a, b, zero, |sum, x, y| Some(sum + x * y))
    }
}

/// Adds up multiples of the rows of `b`, so that memory is read in order.
fn plain_product<T: Scalar>(
    a: &Matrix<T>,
    b: &Matrix<T>,
    zero: T,
    add_product: impl Fn(T, T, T) -> Option<T>,
) -> Option<Matrix<T>> {
    let mut product = Matrix::new(a.height, b.width, vec![zero; a.height * b.width]);
    for (at, row) in a.rows().enumerate() {
        for (&factor, other) in row.iter().zip(b.rows()) {
            for (sum, &entry) in product[at].iter_mut().zip(other) {
                *sum = add_product(*sum, factor, entry)?;
            }
        }
    }
    Some(product)
}
