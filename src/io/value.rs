use std::{convert::TryFrom, fmt::Display, io::Write, str::FromStr};

use crate::num::digits;

/// Something that [`Output`](super::Output) can write.
///
/// Integers, text, `f64` and references to them are; for anything else, use `format_args!`.
pub trait Print: Display {
    /// Appends to `text` what it displays as.
    fn print(&self, text: &mut Vec<u8>) {
        drop(write!(text, "{}", self));
    }
}

impl Print for str {}
impl Print for String {}
impl Print for char {}
impl Print for f64 {}
impl Print for std::fmt::Arguments<'_> {}
impl<T: Print + ?Sized> Print for &T {
    fn print(&self, text: &mut Vec<u8>) {
        T::print(self, text);
    }
}

/// One of the twelve primitive integer types. No other type can implement it.
pub trait Integer: Copy + Ord + Display + FromStr + TryFrom<i128> + Limits {}

/// It is not exported, which seals [`Integer`].
pub trait Limits: Sized {
    const LIMITS: (Self, Self);
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Integer for $int {}
        impl Limits for $int {
            const LIMITS: (Self, Self) = (Self::MIN, Self::MAX);
        }
        impl Print for $int {
            #[inline]
            fn print(&self, text: &mut Vec<u8>) {
                match u64::try_from(*self).ok() {
                    Some(value) => digits::push(text, value),
                    None => drop(write!(text, "{}", self)),
                }
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
