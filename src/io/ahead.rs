//! Numbers that were converted before they were asked for.
//!
//! The source stays where their block starts until it is needed again, and only then moves past
//! what was taken. The scanner is behind a trait, so that a bundle which never turns it on does not
//! hold it.

use std::convert::TryFrom;
use std::ops::RangeInclusive;

use super::batch::{Scan, Scanner};
use super::source::{Source, is_blank};
use super::{Input, Integer, Readable, Result, numeral};

#[derive(Default)]
pub(super) struct Ahead {
    numbers: Vec<u64>,
    taken: usize,
    /// One more than `taken`, while the blanks after the last that was taken count as consumed.
    peeked: usize,
    scanner: Option<Box<dyn Scan>>,
}

impl Ahead {
    /// The next number, if there is one and it is `wanted`.
    #[inline(always)]
    fn take<T: TryFrom<i128>>(&mut self, wanted: impl Fn(&T) -> bool) -> Option<T> {
        let value = *self.numbers.get(self.taken)? as i64;
        let value = T::try_from(value.into()).ok().filter(wanted)?;
        self.taken += 1;
        Some(value)
    }

    /// Skips to the next number, if there is one.
    #[inline]
    pub(super) fn has_more(&mut self) -> bool {
        let has_more = self.taken < self.numbers.len();
        self.peeked = (self.taken + 1) * has_more as usize;
        has_more
    }

    #[inline]
    fn refill(&mut self, source: &mut Source) {
        self.settle(source);
        if let Some(scanner) = &mut self.scanner {
            scanner.scan(source, &mut self.numbers);
        }
    }

    /// Moves `source` past what was taken, and forgets the rest.
    #[inline(always)]
    fn settle(&mut self, source: &mut Source) {
        if !self.numbers.is_empty() {
            source.advance(self.extent(source));
            self.numbers.clear();
            self.taken = 0;
            self.peeked = 0;
        }
    }

    /// How far `source` is behind.
    fn extent(&self, source: &Source) -> (usize, u64) {
        let scanner = self.scanner.as_ref().filter(|_| self.taken > 0);
        let taken = scanner.map_or((0, 0), |scanner| scanner.extent(source, self.taken));
        let blanks = source.unread()[taken.0..]
            .iter()
            .take_while(|&&byte| self.peeked > self.taken && is_blank(byte));
        blanks.fold(taken, |(bytes, lines), &byte| (bytes + 1, lines + (byte == b'\n') as u64))
    }
}

impl Input {
    pub(super) fn start_scanning(&mut self) {
        self.ahead.scanner.get_or_insert_with(|| Scanner::new());
    }

    #[inline(always)]
    pub(super) fn source(&mut self) -> &mut Source {
        self.ahead.settle(&mut self.source);
        &mut self.source
    }

    pub(super) fn line_number(&self) -> u64 {
        self.source.line + self.ahead.extent(&self.source).1
    }

    /// The next field, if it is an integer that is `wanted`, and takes no work out of the ordinary.
    #[inline(always)]
    pub(super) fn ready_int<T: Integer>(&mut self, wanted: impl Fn(&T) -> bool) -> Option<T> {
        match self.ahead.scanner {
            None => lone_int(&mut self.source, wanted),
            Some(_) => self.ahead.take(wanted),
        }
    }

    /// The same, when reading ahead has run out or declined.
    #[inline(always)]
    pub(super) fn next_block_int<T: Integer>(&mut self, wanted: impl Fn(&T) -> bool) -> Option<T> {
        self.ahead.refill(&mut self.source);
        self.ahead.take(&wanted).or_else(|| lone_int(self.source(), wanted))
    }

    /// Up to `most` whole rows of `width` numbers in `range`, if any are ready.
    #[inline]
    pub(super) fn ready_rows(
        &mut self,
        most: u64,
        width: usize,
        range: &RangeInclusive<u64>,
    ) -> &[u64] {
        if self.ahead.numbers.len() - self.ahead.taken < width {
            self.ahead.refill(&mut self.source);
        }
        let rows = (((self.ahead.numbers.len() - self.ahead.taken) / width) as u64).min(most);
        let batch = self.ahead.taken..self.ahead.taken + rows as usize * width;
        let (low, high) = (*range.start(), (*range.end()).min(i64::MAX as u64));
        // A difference wraps round to the top bit just if a value is outside.
        let gaps = |value: &u64| value.wrapping_sub(low) | high.wrapping_sub(*value);
        let all_gaps = self.ahead.numbers[batch.clone()].iter().map(gaps).fold(0, |a, b| a | b);
        if low > high || all_gaps >> 63 == 1 {
            self.ahead.settle(&mut self.source);
            return &[];
        }
        self.ahead.taken = batch.end;
        &self.ahead.numbers[batch]
    }
}

#[inline(always)]
fn lone_int<T: Integer>(source: &mut Source, wanted: impl Fn(&T) -> bool) -> Option<T> {
    source.convert(|window| numeral::integer(window).filter(|found| wanted(&found.0)))
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Readable for $int {
            #[inline(always)]
            fn read(input: &mut Input) -> Result<$int> {
                input.ready_int(|_| true).map_or_else(|| later_integer(input), Ok)
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

#[inline(never)]
fn later_integer<T: Integer>(input: &mut Input) -> Result<T> {
    match input.next_block_int(|_| true) {
        Some(value) => Ok(value),
        None => input.parsed(format_args!("an integer from {} to {}", T::LIMITS.0, T::LIMITS.1)),
    }
}
