use std::{convert::TryFrom, fmt::Display, io::Write, str::FromStr};

use super::Print;
use crate::num::digits;

/// A primitive integer type.
///
/// It is implemented for all twelve, and is not meant for other types.
pub trait Integer: Copy + Ord + Display + FromStr + TryFrom<i128> {
    /// The type's least and greatest value.
    const LIMITS: (Self, Self);
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Integer for $int {
            const LIMITS: (Self, Self) = (<$int>::MIN, <$int>::MAX);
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
