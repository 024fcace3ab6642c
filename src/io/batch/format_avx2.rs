//! The AVX2 number formatter.
//!
//! Every number is cut into as many parts of eight digits as the largest needs, and all are spelled
//! at that width, as 00001234. Then each is copied out from its first digit that is not zero.
//! Nothing branches on a number's length.

use std::arch::x86_64::*;
use std::mem::MaybeUninit;

use super::block::{BATCH, Spelling};
use crate::cpu::Avx2;
use crate::num::digits::POWERS;
use crate::num::digits_avx2::eight_digits;

pub(super) fn format(
    _: Avx2,
    count: usize,
    number: impl Fn(usize) -> Spelling,
    text: &mut Vec<u8>,
) {
    assert!(count <= BATCH);
    text.reserve(26 * count + 32);
    // SAFETY: `Avx2` vouches for the instructions, the count is checked, and the room is reserved.
    unsafe { spell(count, number, text) }
}

#[target_feature(enable = "avx2,bmi1,bmi2")]
unsafe fn spell(count: usize, number: impl Fn(usize) -> Spelling, text: &mut Vec<u8>) {
    // SAFETY: as in `format`.
    unsafe {
        match (0..count).fold(0, |all, at| all | number(at).size) {
            0..=99_999_999 => in_parts(1, count, number, text),
            100_000_000..=9_999_999_999_999_999 => in_parts(2, count, number, text),
            _ => in_parts(3, count, number, text),
        }
    }
}

#[inline(always)]
unsafe fn in_parts(
    parts: usize,
    count: usize,
    number: impl Fn(usize) -> Spelling,
    text: &mut Vec<u8>,
) {
    let mut words = MaybeUninit::<[u64; 3 * BATCH + 4]>::uninit();
    let words = words.as_mut_ptr().cast::<u64>();
    // SAFETY: words are written before they are read, the four that a last load runs into too. A
    // number takes 26 bytes at most, and a store 32.
    unsafe {
        for at in 0..count {
            let mut size = number(at).size;
            for part in (1..parts).rev() {
                *words.add(parts * at + part) = size % POWERS[8];
                size /= POWERS[8];
            }
            *words.add(parts * at) = size;
        }
        let zeros = _mm256_set1_epi8(b'0' as i8);
        _mm256_storeu_si256(words.add(parts * count).cast(), zeros);
        for four in (0..(parts * count + 3) / 4).map(|at| words.add(4 * at).cast()) {
            _mm256_storeu_si256(
                four,
                _mm256_or_si256(eight_digits(_mm256_loadu_si256(four)), zeros),
            );
        }
        let mut out = text.as_mut_ptr().add(text.len());
        for at in 0..count {
            let (Spelling { minus, after, .. }, digits) =
                (number(at), words.add(parts * at).cast::<u8>());
            let is_zero =
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(digits.cast()), zeros));
            let skip = (!is_zero | 1 << (8 * parts - 1)).trailing_zeros() as usize;
            *out = b'-';
            out = out.add(minus as usize);
            std::ptr::copy_nonoverlapping(digits.add(skip), out, 8 * parts);
            out = out.add(8 * parts - skip);
            *out = after;
            out = out.add((after > 0) as usize);
        }
        text.set_len(out as usize - text.as_ptr() as usize);
    }
}
