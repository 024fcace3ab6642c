//! Printing four limbs of twelve digits at once.

use std::arch::x86_64::*;

use crate::cpu::Avx2;
use crate::num::digits_avx2::{eight_digits, four_digits};

/// Appends whole groups of four limbs, from the last down, and returns the limbs left over.
pub(super) fn append<'a>(_: Avx2, limbs: &'a [u64], text: &mut Vec<u8>) -> &'a [u64] {
    let (rest, groups) = limbs.split_at(limbs.len() % 4);
    text.reserve(12 * groups.len() + 4);
    // SAFETY: `Avx2` vouches for the instructions, and the room that `write` needs is reserved.
    unsafe {
        write(groups, text.as_mut_ptr().add(text.len()));
        text.set_len(text.len() + 12 * groups.len());
    }
    rest
}

/// Writes twelve bytes a limb at `out`, and may spoil four more.
#[target_feature(enable = "avx2")]
unsafe fn write(limbs: &[u64], out: *mut u8) {
    for (index, group) in limbs.rchunks_exact(4).enumerate() {
        // SAFETY: a group is one vector, and the stores end four bytes after its digits.
        unsafe {
            let limbs = _mm256_loadu_si256(group.as_ptr().cast());
            // 10^8 = 2^8 * 390625, and without its low eight bits a limb fits a 32-bit factor.
            let scaled = _mm256_mul_epu32(
                _mm256_srli_epi64(limbs, 8),
                _mm256_set1_epi64x((1 << 50) / 390_625 + 1),
            );
            let high = _mm256_srli_epi64(scaled, 50);
            let low = eight_digits(_mm256_sub_epi64(
                limbs,
                _mm256_mul_epu32(high, _mm256_set1_epi64x(100_000_000)),
            ));
            let high = _mm256_slli_epi64(four_digits(high), 32);
            let text = |pair| _mm256_or_si256(_mm256_bsrli_epi128(pair, 4), _mm256_set1_epi8(48));
            let (even, odd) =
                (text(_mm256_unpacklo_epi64(high, low)), text(_mm256_unpackhi_epi64(high, low)));
            let out = out.add(48 * index);
            _mm_storeu_si128(out.cast(), _mm256_extracti128_si256(odd, 1));
            _mm_storeu_si128(out.add(12).cast(), _mm256_extracti128_si256(even, 1));
            _mm_storeu_si128(out.add(24).cast(), _mm256_castsi256_si128(odd));
            _mm_storeu_si128(out.add(36).cast(), _mm256_castsi256_si128(even));
        }
    }
}
