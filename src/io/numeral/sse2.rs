use std::arch::x86_64::*;

/// Subtracted from text, these clear what is before a run and turn its digits into their values.
static FLOORS: [[u8; 16]; 2] = [[255; 16], [b'0'; 16]];

/// The value and the length of the digits that start at `bytes[16]`. If `minus`, the first is
/// a minus sign, and counts as a 0.
#[inline(always)]
pub(super) fn digits(bytes: &[u8; 32], minus: bool) -> (u64, usize) {
    // SAFETY: every x86-64 has SSE2, and each load is 16 of 32 bytes, from 16 at most.
    unsafe {
        let load = |from: *const u8, at| _mm_loadu_si128(from.add(at).cast());
        // Adding 70 makes the digits the ten greatest signed bytes.
        let raised = _mm_add_epi8(load(bytes.as_ptr(), 16), _mm_set1_epi8(70));
        let run = _mm_movemask_epi8(_mm_cmpgt_epi8(raised, _mm_set1_epi8(117))) as usize;
        let count = (run | minus as usize).trailing_ones() as usize;
        let ones = _mm_subs_epu8(load(bytes.as_ptr(), count), load(FLOORS.as_ptr().cast(), count));
        let twos = _mm_srli_epi16(_mm_mullo_epi16(ones, _mm_set1_epi16(10 << 8 | 1)), 8);
        let fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100));
        let packed = _mm_packs_epi32(fours, fours);
        let eights =
            _mm_cvtsi128_si64(_mm_madd_epi16(packed, _mm_set1_epi32(1 << 16 | 10_000))) as u64;
        (eights as u32 as u64 * 100_000_000 + (eights >> 32), count)
    }
}
