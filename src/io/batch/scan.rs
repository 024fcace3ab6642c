//! Converts a block of buffered text that holds nothing but plain numbers.
//!
//! Any other block is declined whole and left to the ordinary reader, which knows how to name the
//! fault. So the kernel needs only to notice that something is wrong, not where.

use std::ops::RangeInclusive;

use super::block::{Block, CHUNK, LONGEST_BLOCK, WINDOW};
use crate::io::source::Source;

/// Calls to sit out after a declined block, so that untidy text is not scanned over and over.
const REST: u32 = 256;

pub(crate) struct Scanner {
    block: Box<Block>,
    length: usize,
    resting: u32,
}

impl Scanner {
    pub(crate) fn new() -> Scanner {
        Scanner { block: Block::new(), length: 0, resting: 0 }
    }

    /// Converts the plain numbers ahead, without consuming them or waiting, and counts them.
    pub(crate) fn scan(&mut self, source: &Source, range: &RangeInclusive<u64>) -> usize {
        let (text, start) = source.chunk();
        self.resting = self.resting.saturating_sub(1);
        self.length = (text.len() - start).min(LONGEST_BLOCK) / CHUNK * CHUNK;
        if self.resting > 0 || self.length == 0 || range.is_empty() {
            return 0;
        }
        let text = &text[start - WINDOW..start + self.length];
        convert(text, range, &mut self.block).unwrap_or_else(|| {
            self.resting = REST;
            0
        })
    }

    /// Declines the next few hundred blocks unseen.
    #[inline]
    #[cfg(any(feature = "cli", test))]
    pub(crate) fn back_off(&mut self) {
        self.resting = REST;
    }

    /// The numbers of the last scan, and then leftovers.
    #[inline]
    #[cfg(any(feature = "cli", test))]
    pub(crate) fn values(&self) -> &[u64] {
        &self.block.values
    }

    /// Where in the block each of [`values`](Self::values) ends.
    #[inline]
    #[cfg(any(feature = "cli", test))]
    pub(crate) fn ends(&self) -> &[u16] {
        &self.block.ends[1..]
    }

    /// Consumes the first `count` numbers of the last scan, `count` being at least 1.
    pub(crate) fn take(&self, source: &mut Source, count: usize) -> &[u64] {
        let used = self.block.ends[count] as usize;
        let later = count_newlines(&source.unread()[used..self.length]);
        source.line += (self.block.newlines - later) as u64;
        source.advance(used);
        &self.block.values[..count]
    }
}

fn count_newlines(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'\n').count()
}

/// Converts and counts the numbers that end in `text[WINDOW..]`, or declines. Without AVX2 the
/// ordinary reader is the quickest way.
#[allow(unused_variables)]
fn convert(text: &[u8], range: &RangeInclusive<u64>, block: &mut Block) -> Option<usize> {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = crate::cpu::Avx2::detect() {
        return super::scan_avx2::convert(cpu, text, range, block);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random::Random;

    /// The kernel's plain twin.
    fn convert_plainly(
        text: &[u8],
        range: &RangeInclusive<u64>,
        block: &mut Block,
    ) -> Option<usize> {
        let (mut count, mut value, mut in_number) = (0, 0u128, false);
        for (at, &byte) in text[WINDOW..].iter().enumerate() {
            if byte.is_ascii_digit() {
                value = value.wrapping_mul(10).wrapping_add((byte - b'0') as u128);
            } else if !matches!(byte, b' ' | b'\t' | b'\n' | b'\r') {
                return None;
            } else if in_number {
                let fits = at - block.ends[count] as usize <= WINDOW && value < 10u128.pow(19);
                if !fits || !range.contains(&(value as u64)) {
                    return None;
                }
                block.values[count] = std::mem::take(&mut value) as u64;
                count += 1;
                block.ends[count] = at as u16;
            }
            in_number = byte.is_ascii_digit();
        }
        block.newlines = count_newlines(&text[WINDOW..]);
        Some(count)
    }

    type Kernel = fn(&[u8], &RangeInclusive<u64>, &mut Block) -> Option<usize>;

    #[test]
    fn the_kernel_equals_its_plain_twin() {
        let has_kernel = !crate::cpu::report_skipped_kernel();
        let mut random = Random::new(1);
        let (mut taken, mut declined) = (0, 0);
        for round in 0..4000 {
            let length = WINDOW + CHUNK * random.between(1, 64) as usize;
            let mut text = Vec::new();
            let digits = random.between(1, 19) as u32;
            while text.len() < length {
                let width = if random.between(0, 999) == 0 { random.between(18, 40) } else { 0 };
                let value = random.spread(0, 10u64.pow(digits) - 1);
                text.extend(format!("{:01$}", value, width as usize).bytes());
                text.extend(
                    [" ", "\n", "\r\n", "\t", "  \n"][random.between(0, 4) as usize].bytes(),
                );
            }
            text.truncate(length);
            if round % 3 == 0 {
                text[random.between(0, length as u64 - 1) as usize] = random.between(0, 255) as u8;
            }
            let range = [0..=u64::MAX, 1..=u64::MAX, 0..=10u64.pow(digits) / 100 * 99]
                [round % 7 % 3]
                .clone();
            let run = |kernel: Kernel| {
                let mut block = Block::new();
                block.density = round % 33;
                let count = kernel(&text, &range, &mut block)?;
                Some((
                    block.ends[..=count].to_vec(),
                    block.values[..count].to_vec(),
                    block.newlines,
                ))
            };
            let expected = run(convert_plainly);
            assert_eq!(
                run(convert),
                expected.clone().filter(|_| has_kernel),
                "{:?}",
                String::from_utf8_lossy(&text)
            );
            *(if expected.is_some() { &mut taken } else { &mut declined }) += 1;
        }
        assert!(taken > 500 && declined > 500, "{} taken, {} declined", taken, declined);
    }
}
