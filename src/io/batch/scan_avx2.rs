//! The AVX2 number scanner.
//!
//! A first pass checks every byte and notes where each number ends. A second loads the 32 bytes
//! that end with a number, masks off its predecessor, and folds neighbours together: the digits
//! 1 2 3 4 become 12 and 34, then 1234. Neither pass branches on a number's length.

use std::arch::x86_64::*;
use std::ops::RangeInclusive;

use super::block::{Block, CHUNK, LONGEST_BLOCK, WINDOW};
use crate::cpu::Avx2;

/// The window at offset `n` keeps the last `n` bytes.
static KEEP: [[u8; WINDOW]; 2] = [[0; WINDOW], [0xFF; WINDOW]];

pub(super) fn convert(
    _: Avx2,
    text: &[u8],
    range: &RangeInclusive<u64>,
    block: &mut Block,
) -> Option<usize> {
    assert!(text.len() >= WINDOW && text.len() <= WINDOW + LONGEST_BLOCK);
    // `fold_digits` takes the first gap as an offset into `KEEP`, so it must not be negative.
    assert!(block.ends[0] == 0);
    // SAFETY: `Avx2` vouches for the instructions, the length and the first end are checked above,
    // and `count` comes from `find_ends` on the same text.
    unsafe {
        let count = find_ends(&text[WINDOW..], block)?;
        fold_digits(text, count, range, block).then(|| count)
    }
}

/// Fills `ends` and `newlines`. `text` must be at most `LONGEST_BLOCK` long.
#[target_feature(enable = "avx2,bmi1,popcnt")]
unsafe fn find_ends(text: &[u8], block: &mut Block) -> Option<usize> {
    // SAFETY: loads stay inside a chunk. At most every second byte ends a number, and `ends` has
    // room for that and the 32 at most that are written for the last chunk.
    unsafe {
        // Each blank stands at the index of its low four bits.
        let blanks = _mm256_broadcastsi128_si256(_mm_setr_epi8(
            32, 0, 0, 0, 0, 0, 0, 0, 0, 9, 10, 0, 0, 13, 0, 0,
        ));
        let (mut worst, mut newlines) = (_mm256_setzero_si256(), _mm256_setzero_si256());
        let (mut count, mut was_blank) = (0, 1);
        // Noting a fixed number of ends, some of them junk, is quicker than a mispredicted loop.
        let rounds = (block.density / 4 + 1).min(8);
        for (index, chunk) in text.chunks_exact(CHUNK).enumerate() {
            let mut blank_bits = 0;
            for half in 0..2 {
                let bytes = _mm256_loadu_si256(chunk.as_ptr().add(32 * half).cast());
                let blank = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(blanks, bytes), bytes);
                let digit = _mm256_xor_si256(bytes, _mm256_set1_epi8(b'0' as i8));
                worst = _mm256_max_epu8(worst, _mm256_andnot_si256(blank, digit));
                newlines =
                    _mm256_sub_epi8(newlines, _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(10)));
                blank_bits |= (_mm256_movemask_epi8(blank) as u32 as u64) << (32 * half);
            }
            let mut end_bits = blank_bits & !(blank_bits << 1 | was_blank);
            was_blank = blank_bits >> 63;
            let mut slot = block.ends.as_mut_ptr().add(1 + count);
            count += end_bits.count_ones() as usize;
            let mut round = 0;
            while round < rounds || end_bits != 0 {
                for _ in 0..4 {
                    // Volatile only to keep the compiler from gathering these into a slow vector.
                    slot.write_volatile((index * CHUNK) as u16 + end_bits.trailing_zeros() as u16);
                    slot = slot.add(1);
                    end_bits &= end_bits.wrapping_sub(1);
                }
                round += 1;
            }
        }
        block.density = count * CHUNK / text.len().max(1);
        let sums: [u64; 4] = std::mem::transmute(_mm256_sad_epu8(newlines, _mm256_setzero_si256()));
        block.newlines = sums.iter().sum::<u64>() as usize;
        let excess = _mm256_subs_epu8(worst, _mm256_set1_epi8(9));
        (_mm256_testz_si256(excess, excess) == 1).then(|| count)
    }
}

/// Fills `values`, and tells whether all are good. `ends[..=count]` must rise within the block.
#[target_feature(enable = "avx2")]
unsafe fn fold_digits(
    text: &[u8],
    count: usize,
    range: &RangeInclusive<u64>,
    block: &mut Block,
) -> bool {
    let last = block.ends[count];
    block.ends[count..count + 4].fill(last);
    let gaps =
        block.ends[1..=count].iter().zip(&block.ends).map(|(end, start)| end.wrapping_sub(*start));
    if gaps.fold(0, u16::max) as usize > WINDOW {
        return false;
    }
    // SAFETY: a window starts at its number's end, as the text has one window before the block;
    // no gap is longer than a window; and both arrays have room for a last, partial group of four.
    unsafe {
        let mut widest = _mm256_setzero_si256();
        for first in (0..count).step_by(4) {
            let mut fours = [_mm256_setzero_si256(); 4];
            for (index, four) in fours.iter_mut().enumerate() {
                let ends = block.ends.as_ptr().add(first + index);
                let (start, end) = (*ends as usize, *ends.add(1) as usize);
                let bytes = _mm256_loadu_si256(text.as_ptr().add(end).cast());
                let keep = _mm256_loadu_si256(KEEP.as_ptr().cast::<u8>().add(end - start).cast());
                // Blanks sort below '0', so they saturate to leading zeros.
                let digits = _mm256_and_si256(_mm256_subs_epu8(bytes, _mm256_set1_epi8(48)), keep);
                let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
                *four = _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100));
            }
            let (ab, cd) = (sixteens(fours[0], fours[1]), sixteens(fours[2], fours[3]));
            let high = _mm256_permute2x128_si256(ab, cd, 0x20);
            let low = _mm256_permute2x128_si256(ab, cd, 0x31);
            widest = _mm256_or_si256(widest, _mm256_cmpgt_epi64(high, _mm256_set1_epi64x(999)));
            // 10^16 = 5^8 * 5^8 * 2^16, and a factor must fit 32 bits.
            let fives = _mm256_set1_epi64x(390_625);
            let high =
                _mm256_slli_epi64(_mm256_mul_epu32(_mm256_mul_epu32(high, fives), fives), 16);
            _mm256_storeu_si256(
                block.values.as_mut_ptr().add(first).cast(),
                _mm256_add_epi64(high, low),
            );
        }
        let (least, span) = (*range.start(), range.end() - range.start());
        let outside =
            block.values[..count].iter().map(|value| (value.wrapping_sub(least) > span) as u64);
        _mm256_testz_si256(widest, widest) == 1 && outside.sum::<u64>() == 0
    }
}

/// Folds two numbers' groups of four digits into groups of sixteen.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn sixteens(a: __m256i, b: __m256i) -> __m256i {
    let eights = _mm256_madd_epi16(_mm256_packus_epi32(a, b), _mm256_set1_epi32(1 << 16 | 10_000));
    let scaled = _mm256_mul_epu32(eights, _mm256_set1_epi64x(100_000_000));
    _mm256_add_epi64(scaled, _mm256_srli_epi64(eights, 32))
}
