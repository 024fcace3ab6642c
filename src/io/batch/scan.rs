//! Converts a block of buffered text that holds nothing but plain numbers.
//!
//! Any other block is declined whole and left to the ordinary reader, which knows how to name the
//! fault. So the kernels need only notice that something is wrong, not where.

use std::ops::RangeInclusive;

use crate::io::Input;

/// A block is a whole number of chunks.
pub(super) const CHUNK: usize = 64;
pub(super) const LONGEST_BLOCK: usize = 4096;
/// A number is loaded as the window of bytes that ends with it.
pub(super) const WINDOW: usize = 32;
/// The most numbers in a block, and room for a kernel to overshoot.
const CAPACITY: usize = LONGEST_BLOCK / 2 + 32;
/// Calls to sit out after a declined block, so that untidy text is not scanned over and over.
const REST: u32 = 256;

pub(super) struct Block {
    /// Number `i` and the blanks before it lie between `ends[i]` and `ends[i + 1]`.
    pub(super) ends: [u16; CAPACITY],
    pub(super) values: [u64; CAPACITY],
    pub(super) newlines: usize,
    /// Numbers to a chunk in the last block, as a guess for the next.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub(super) density: usize,
}

pub(crate) struct Scanner {
    block: Box<Block>,
    length: usize,
    resting: u32,
}

impl Scanner {
    pub(crate) fn new() -> Scanner {
        let block =
            Box::new(Block { ends: [0; CAPACITY], values: [0; CAPACITY], newlines: 0, density: 0 });
        Scanner { block, length: 0, resting: 0 }
    }

    /// Converts the numbers ahead, without consuming them or waiting, and counts them.
    pub(crate) fn scan(&mut self, input: &Input, range: &RangeInclusive<u64>) -> usize {
        self.resting = self.resting.saturating_sub(1);
        self.length = (input.end - input.start).min(LONGEST_BLOCK) / CHUNK * CHUNK;
        if self.resting > 0 || self.length == 0 || input.start < WINDOW || range.is_empty() {
            return 0;
        }
        let text = &input.buffer[input.start - WINDOW..input.start + self.length];
        convert(text, range, &mut self.block).unwrap_or_else(|| {
            self.resting = REST;
            0
        })
    }

    /// Consumes the first `count` numbers of the last scan.
    pub(crate) fn take(&self, input: &mut Input, count: usize) -> &[u64] {
        let used = self.block.ends[count] as usize;
        let unused = &input.buffer[input.start + used..input.start + self.length];
        input.line += (self.block.newlines - count_newlines(unused)) as u64;
        input.start += used;
        &self.block.values[..count]
    }

    /// Consumes the lines ahead that are exactly two `wanted` numbers, up to the last one's line end.
    #[cfg(feature = "cli")]
    pub(crate) fn take_pair_lines(
        &mut self,
        input: &mut Input,
        wanted: impl Fn(u64, u64) -> bool,
    ) -> &[u64] {
        let count = self.scan(input, &(0..=u64::MAX));
        let text = &input.buffer[input.start..input.end];
        let two_bytes = |at: u16| text.get(at as usize..at as usize + 2);
        let is_line = |(ends, values): &(&[u16], &[u64])| {
            matches!(two_bytes(ends[0]), Some([b' ' | b'\t', b'0'..=b'9']))
                && matches!(two_bytes(ends[1]), Some([b'\n', _] | [b'\r', b'\n']))
                && wanted(values[0], values[1])
        };
        let pairs =
            self.block.ends[1..=count].chunks_exact(2).zip(self.block.values.chunks_exact(2));
        let lines = pairs.take_while(is_line).count();
        if lines < count / 2 {
            self.resting = REST;
        }
        if lines == 0 { &[] } else { self.take(input, 2 * lines) }
    }
}

fn count_newlines(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'\n').count()
}

/// Converts and counts the numbers that end in `text[WINDOW..]`, or declines.
fn convert(text: &[u8], range: &RangeInclusive<u64>, block: &mut Block) -> Option<usize> {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = crate::cpu::Avx2::detect() {
        return super::scan_avx2::convert(cpu, text, range, block);
    }
    convert_portably(text, range, block)
}

fn convert_portably(text: &[u8], range: &RangeInclusive<u64>, block: &mut Block) -> Option<usize> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random::Random;

    type Kernel = fn(&[u8], &RangeInclusive<u64>, &mut Block) -> Option<usize>;

    #[test]
    fn the_kernel_equals_its_portable_twin() {
        crate::cpu::report_skipped_kernel();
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
                let mut block = Scanner::new().block;
                block.density = round % 33;
                let count = kernel(&text, &range, &mut block)?;
                Some((
                    block.ends[..=count].to_vec(),
                    block.values[..count].to_vec(),
                    block.newlines,
                ))
            };
            let expected = run(convert_portably);
            assert_eq!(run(convert), expected, "{:?}", String::from_utf8_lossy(&text));
            *(if expected.is_some() { &mut taken } else { &mut declined }) += 1;
        }
        assert!(taken > 500 && declined > 500, "{} taken, {} declined", taken, declined);
    }
}
