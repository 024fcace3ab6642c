use std::convert::TryFrom;
use std::fmt::Display;
use std::ops::{Bound, RangeBounds};
use std::str::FromStr;

pub(crate) const LONGEST_INT: usize = 64;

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
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

/// `text` as an integer in `range`. A plus sign is not taken.
pub(crate) fn parse_integer<T: Integer>(text: &str, range: &impl RangeBounds<T>) -> Option<T> {
    let is_plain = text.len() <= LONGEST_INT && !text.starts_with('+');
    text.parse().ok().filter(|value| is_plain && range.contains(value))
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
