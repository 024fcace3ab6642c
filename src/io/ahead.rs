//! Numbers that were converted before they were asked for.
//!
//! The source stays where their block starts until it is needed again, and only then moves past
//! what was taken. The scanner is behind a trait, so that a bundle which never turns it on does not
//! hold it.

use std::convert::TryFrom;

use super::source::{Source, is_blank};

pub(crate) trait Scan {
    /// Fills `numbers`, which is empty, if the text ahead is plain. It never waits for more.
    /// A negative number has the bits of its `i64`.
    fn scan(&mut self, source: &Source, numbers: &mut Vec<u64>);

    /// The bytes and the lines that the first `count` numbers of the last scan take.
    fn extent(&self, source: &Source, count: usize) -> (usize, u64);
}

#[derive(Default)]
pub(crate) struct Ahead {
    pub(super) numbers: Vec<u64>,
    pub(super) taken: usize,
    /// One more than `taken`, while the blanks after the last that was taken count as consumed.
    peeked: usize,
    pub(super) scanner: Option<Box<dyn Scan>>,
}

impl Ahead {
    /// The next number, if there is one and it is `wanted`.
    #[inline(always)]
    pub(super) fn take<T: TryFrom<i128>>(&mut self, wanted: impl Fn(&T) -> bool) -> Option<T> {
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
    pub(super) fn refill(&mut self, source: &mut Source) {
        self.settle(source);
        if let Some(scanner) = &mut self.scanner {
            scanner.scan(source, &mut self.numbers);
        }
    }

    /// Moves `source` past what was taken, and forgets the rest.
    #[inline(always)]
    pub(super) fn settle(&mut self, source: &mut Source) {
        if !self.numbers.is_empty() {
            source.advance(self.extent(source));
            self.numbers.clear();
            self.taken = 0;
            self.peeked = 0;
        }
    }

    /// How far `source` is behind.
    pub(super) fn extent(&self, source: &Source) -> (usize, u64) {
        let scanner = self.scanner.as_ref().filter(|_| self.taken > 0);
        let taken = scanner.map_or((0, 0), |scanner| scanner.extent(source, self.taken));
        let blanks = source.unread()[taken.0..]
            .iter()
            .take_while(|&&byte| self.peeked > self.taken && is_blank(byte));
        blanks.fold(taken, |(bytes, lines), &byte| (bytes + 1, lines + (byte == b'\n') as u64))
    }
}
