//! The AVX2 number formatter.
//!
//! A first pass writes every number at a fixed width, as 00001234. A second copies each one out
//! from its first digit that is not zero. Neither branches on a number's length.

use std::arch::x86_64::*;
use std::mem::MaybeUninit;

use super::block::BATCH;
use crate::cpu::Avx2;
use crate::num::digits_avx2::{eight_digits, four_digits};

const E8: i64 = 100_000_000;

/// The top 4, middle 8 and low 8 digits of four numbers.
type Parts = (__m256i, __m256i, __m256i);

pub(super) fn format(_: Avx2, values: &[u64], separator: u8, text: &mut Vec<u8>) {
    assert!((4..=BATCH).contains(&values.len()));
    // SAFETY: `Avx2` vouches for the instructions, and the count is checked above.
    unsafe { long(values, separator, text) }
}

/// Formats numbers below 10^8, and tells whether they all were.
pub(super) fn format_short(_: Avx2, values: &[u32], separator: u8, text: &mut Vec<u8>) -> bool {
    assert!((4..=BATCH).contains(&values.len()));
    // SAFETY: `Avx2` vouches for the instructions, and the count is checked above.
    unsafe { short(values, separator, text) }
}

/// The four numbers from `first` on; a partial group at the end moves back to be whole.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn load<T: Copy + Into<u64>>(values: &[T], first: usize) -> (usize, __m256i) {
    let first = first.min(values.len() - 4);
    let four = &values[first..first + 4];
    let lane = |index: usize| four[index].into() as i64;
    (first, _mm256_setr_epi64x(lane(0), lane(1), lane(2), lane(3)))
}

#[target_feature(enable = "avx2,bmi1,bmi2")]
unsafe fn short(values: &[u32], separator: u8, text: &mut Vec<u8>) -> bool {
    if values.iter().fold(0, |most, &value| value.max(most)) >= E8 as u32 {
        return false;
    }
    text.reserve(9 * values.len());
    let mut words = MaybeUninit::<[u64; BATCH]>::uninit();
    let words = words.as_mut_ptr().cast::<u64>();
    // SAFETY: each value's word is written before it is read, and nine bytes are reserved for it.
    unsafe {
        let mut out = text.as_mut_ptr().add(text.len());
        for first in (0..values.len()).step_by(4) {
            let (first, four) = load(values, first);
            _mm256_storeu_si256(words.add(first).cast(), eight_digits(four));
        }
        for &word in std::slice::from_raw_parts(words, values.len()) {
            let zero_bits = (word | 1 << 56).trailing_zeros() as usize & 56;
            out.cast::<u64>().write_unaligned((word | 0x3030_3030_3030_3030) >> zero_bits);
            out = out.add(9 - zero_bits / 8);
            *out.sub(1) = separator;
        }
        text.set_len(out as usize - text.as_ptr() as usize);
    }
    true
}

#[target_feature(enable = "avx2,bmi1,bmi2")]
unsafe fn long(values: &[u64], separator: u8, text: &mut Vec<u8>) {
    text.reserve(21 * values.len() + 32);
    // A slot is 24 digits, then separators.
    let mut slots = MaybeUninit::<[__m256i; BATCH + 1]>::uninit();
    let slots = slots.as_mut_ptr().cast::<__m256i>();
    let mut parts = MaybeUninit::<[(usize, Parts); BATCH / 4]>::uninit();
    let parts = parts.as_mut_ptr().cast::<(usize, Parts)>();
    let zeros = _mm256_set1_epi8(b'0' as i8);
    // SAFETY: parts and slots, the spare one that a copy runs into too, are written before they are
    // read. A number and its separator take at most 21 bytes, and a store 32.
    unsafe {
        // Two loops, because one chain this long would leave the processor waiting.
        for (index, first) in (0..values.len()).step_by(4).enumerate() {
            let (first, four) = load(values, first);
            *parts.add(index) = (first, split(four));
        }
        for &(first, (top, middle, low)) in
            std::slice::from_raw_parts(parts, (values.len() + 3) / 4)
        {
            let top = _mm256_or_si256(_mm256_slli_epi64(four_digits(top), 32), zeros);
            let middle = _mm256_or_si256(eight_digits(middle), zeros);
            let low = _mm256_or_si256(eight_digits(low), zeros);
            let after = _mm256_set1_epi8(separator as i8);
            let even = (_mm256_unpacklo_epi64(top, middle), _mm256_unpacklo_epi64(low, after));
            let odd = (_mm256_unpackhi_epi64(top, middle), _mm256_unpackhi_epi64(low, after));
            for (index, (front, back)) in [(first, even), (first + 1, odd)] {
                *slots.add(index) = _mm256_permute2x128_si256(front, back, 0x20);
                *slots.add(index + 2) = _mm256_permute2x128_si256(front, back, 0x31);
            }
        }
        *slots.add(values.len()) = zeros;
        let mut out = text.as_mut_ptr().add(text.len());
        for slot in (0..values.len()).map(|index| slots.add(index)) {
            let is_zero = _mm256_movemask_epi8(_mm256_cmpeq_epi8(*slot, zeros));
            let skip = (!is_zero | 1 << 23).trailing_zeros() as usize;
            _mm256_storeu_si256(out.cast(), _mm256_loadu_si256(slot.cast::<u8>().add(skip).cast()));
            out = out.add(25 - skip);
        }
        text.set_len(out as usize - text.as_ptr() as usize);
    }
}

#[inline]
#[target_feature(enable = "avx2")]
unsafe fn split(numbers: __m256i) -> Parts {
    let times = |a, b: i64| _mm256_mul_epu32(a, _mm256_set1_epi64x(b));
    // Factors have only 32 bits, so each quotient may be one too small.
    let top = _mm256_srli_epi64(
        times(_mm256_srli_epi64(numbers, 32), ((1u128 << 85) / 10u128.pow(16)) as i64),
        53,
    );
    let rest =
        _mm256_sub_epi64(numbers, _mm256_slli_epi64(times(times(top, 390_625), 390_625), 16));
    let middle = _mm256_srli_epi64(times(_mm256_srli_epi64(rest, 23), (1 << 58) / E8), 35);
    let carry = |high, low| {
        let over = _mm256_cmpgt_epi64(low, _mm256_set1_epi64x(E8 - 1));
        (
            _mm256_sub_epi64(high, over),
            _mm256_sub_epi64(low, _mm256_and_si256(over, _mm256_set1_epi64x(E8))),
        )
    };
    let (middle, low) = carry(middle, _mm256_sub_epi64(rest, times(middle, E8)));
    let (top, middle) = carry(top, middle);
    (top, middle, low)
}
