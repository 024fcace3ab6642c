//! The plain twin of `ahead.rs`: each integer goes to `str::parse` when it is asked for.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::source::{Source, is_blank};
use super::{Input, Readable, Result};

#[derive(Default)]
pub(super) struct Ahead {}

impl Ahead {
    pub(super) fn has_more(&self) -> bool {
        false
    }
}

impl Input {
    pub(super) fn start_scanning(&mut self) {}

    pub(super) fn source(&mut self) -> &mut Source {
        &mut self.source
    }

    pub(super) fn line_number(&self) -> u64 {
        self.source.line
    }

    /// The next field, if it is whole in the buffer, has no plus sign, and is `wanted`.
    #[inline]
    pub(super) fn ready_int<T: FromStr>(&mut self, wanted: impl Fn(&T) -> bool) -> Option<T> {
        let text = self.source.unread();
        let start = text.iter().position(|&byte| !is_blank(byte)).filter(|&at| text[at] != b'+')?;
        // The longest integer has 40 characters.
        let end = start + text[start..].iter().take(41).position(|&byte| is_blank(byte))?;
        let value = std::str::from_utf8(&text[start..end]).ok()?.parse().ok().filter(wanted)?;
        let lines = text[..start].iter().filter(|&&byte| byte == b'\n').count();
        self.source.advance((end, lines as u64));
        Some(value)
    }

    pub(super) fn next_block_int<T>(&mut self, _: impl Fn(&T) -> bool) -> Option<T> {
        None
    }

    pub(super) fn ready_rows(&mut self, _: u64, _: usize, _: &RangeInclusive<u64>) -> &[u64] {
        &[]
    }
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Readable for $int {
            #[inline]
            fn read(input: &mut Input) -> Result<$int> {
                match input.ready_int(|_| true) {
                    Some(value) => Ok(value),
                    None => input.parsed(format_args!("an integer from {} to {}", Self::MIN, Self::MAX)),
                }
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
