use std::ops::{Bound, RangeBounds};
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

/// `text` as an integer in `range`. A plus sign is not taken.
pub(crate) fn parse_integer<T: Integer>(text: &str, range: &impl RangeBounds<T>) -> Option<T> {
    text.parse().ok().filter(|value| !text.starts_with('+') && range.contains(value))
}

/// What a message says was expected of a field in `range`.
pub(crate) fn an_integer_in<T: Integer>(range: &impl RangeBounds<T>) -> String {
    let describe = |bound: Bound<&T>, limit: T, strictly: &str| match bound {
        Bound::Included(value) => value.to_string(),
        Bound::Excluded(value) => format!("{} {}", strictly, value),
        Bound::Unbounded => limit.to_string(),
    };
    let low = describe(range.start_bound(), T::LIMITS.0, "above");
    let high = describe(range.end_bound(), T::LIMITS.1, "below");
    format!("an integer from {} to {}", low, high)
}
