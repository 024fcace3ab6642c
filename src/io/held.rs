//! Integers that are held back, and spelled a few hundred at once.
//!
//! That is quicker in itself. Also, where the next answer's text goes depends on this one's length,
//! so spelling each at once makes a loop of queries wait for every cache miss in turn.

use std::convert::TryFrom;

use super::Print;
use super::batch::{Spelling, format};
use super::stream::Stream;
use crate::num::digits;

const HELD: usize = 256;

/// Appends integers, each with the byte that follows it, or 0.
type Spell = fn(&[i64], &[u8], &mut Vec<u8>);

pub(super) struct Held {
    /// Without one, nothing is held back, and a bundle need not hold the formatter.
    spell: Option<Spell>,
    numbers: [i64; HELD],
    after: [u8; HELD],
    count: usize,
}

impl Default for Held {
    fn default() -> Held {
        Held { spell: None, numbers: [0; HELD], after: [0; HELD], count: 0 }
    }
}

impl Held {
    pub(super) fn start_holding(&mut self) {
        self.spell = Some(|numbers, after, text| {
            let after = &after[..numbers.len()];
            let number = |at: usize| Spelling {
                minus: numbers[at] < 0,
                size: numbers[at].unsigned_abs(),
                after: after[at],
            };
            format(numbers.len(), number, text)
        });
    }

    pub(super) fn release(&mut self, text: &mut Vec<u8>) {
        if let Some(spell) = self.spell {
            spell(&self.numbers[..std::mem::take(&mut self.count)], &self.after, text);
        }
    }
}

impl Stream {
    /// The text to append to, after writing it out if it is full.
    #[inline(always)]
    pub(super) fn room(&mut self) -> &mut Vec<u8> {
        if (self.text.len() >> 16) + self.held.count > 0 {
            self.make_room();
        }
        &mut self.text
    }

    #[inline(always)]
    pub(super) fn add_field(&mut self, field: &impl Print) {
        match field.printed_number().filter(|_| self.held.spell.is_some()) {
            Some(number) => self.hold(number),
            None => field.print(self.room()),
        }
    }

    /// Appends a space or a newline.
    #[inline(always)]
    pub(super) fn separate(&mut self, byte: u8) {
        match self.held.after.get_mut(self.held.count.wrapping_sub(1)) {
            Some(after) if *after == 0 => *after = byte,
            _ => self.room().push(byte),
        }
    }

    #[inline(always)]
    fn hold(&mut self, number: i64) {
        if self.held.count >= HELD {
            self.room();
        }
        let at = self.held.count % HELD;
        self.held.numbers[at] = number;
        self.held.after[at] = 0;
        self.held.count = at + 1;
    }

    #[cold]
    fn make_room(&mut self) {
        if self.text.len() >> 16 > 0 { self.flush() } else { self.held.release(&mut self.text) }
    }
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Print for $int {
            #[inline(always)]
            fn print(&self, text: &mut Vec<u8>) {
                let minus = *self < Self::default();
                let size = if minus { (*self as i128).unsigned_abs() } else { *self as u128 };
                digits::push(text, minus, size);
            }

            #[inline(always)]
            fn printed_number(&self) -> Option<i64> {
                i64::try_from(*self).ok()
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
