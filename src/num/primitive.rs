//! What the functions that take any integer type need to know of it.

use std::convert::TryFrom;

/// One of the twelve primitive integer types. No other type can implement it.
///
/// ```
/// use ojkit::num::{Primitive, gcd};
///
/// fn gcd_of_three<T: Primitive>(a: T, b: T, c: T) -> T {
///     gcd(gcd(a, b), c)
/// }
/// assert_eq!(gcd_of_three(12u8, 18, 27), 3);
/// ```
pub trait Primitive: Copy + TryFrom<u128> + SignAndSize {}

/// It is not exported, which seals [`Primitive`].
pub trait SignAndSize {
    /// Whether it is negative, and its absolute value.
    fn sign_and_size(self) -> (bool, u128);
}

macro_rules! primitives {
    ($($int:ty)*) => {$(
        impl Primitive for $int {}
        impl SignAndSize for $int {
            #[inline(always)]
            fn sign_and_size(self) -> (bool, u128) {
                let minus = self < Self::default();
                (minus, if minus { (self as i128).unsigned_abs() } else { self as u128 })
            }
        }
    )*};
}

primitives!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl<T: Primitive> SignAndSize for &T {
    #[inline(always)]
    fn sign_and_size(self) -> (bool, u128) {
        (*self).sign_and_size()
    }
}

/// `size` as a `T`, which it must fit.
#[inline]
#[track_caller]
pub(super) fn fit<T: Primitive>(size: u128) -> T {
    match T::try_from(size) {
        Ok(value) => value,
        Err(_) => panic!("the result, {}, does not fit its type", size),
    }
}
