//! Decimal digits in AVX2, by halving.
//!
//! 12345678 becomes 1234 and 5678, then four pairs, then eight digits. Each division is a
//! multiplication by a reciprocal.

use std::arch::x86_64::*;

/// Spreads four numbers below 10^8 into one digit a byte, the first digit lowest.
#[inline]
#[target_feature(enable = "avx2")]
pub(crate) unsafe fn eight_digits(numbers: __m256i) -> __m256i {
    let high = _mm256_srli_epi64(
        _mm256_mul_epu32(numbers, _mm256_set1_epi64x((1 << 45) / 10_000 + 1)),
        45,
    );
    let low = _mm256_sub_epi64(numbers, _mm256_mul_epu32(high, _mm256_set1_epi64x(10_000)));
    // SAFETY: the caller vouches for AVX2.
    unsafe { four_digits(_mm256_or_si256(high, _mm256_slli_epi64(low, 32))) }
}

/// The same for eight numbers below 10^4.
#[inline]
#[target_feature(enable = "avx2")]
pub(crate) unsafe fn four_digits(numbers: __m256i) -> __m256i {
    let high =
        _mm256_srli_epi16(_mm256_mulhi_epu16(numbers, _mm256_set1_epi32((1 << 19) / 100 + 1)), 3);
    let low = _mm256_sub_epi16(numbers, _mm256_mullo_epi16(high, _mm256_set1_epi32(100)));
    let twos = _mm256_or_si256(high, _mm256_slli_epi32(low, 16));
    let high = _mm256_mulhi_epu16(twos, _mm256_set1_epi16(((1i32 << 16) / 10 + 1) as i16));
    // high + 256 * (twos - 10 * high)
    _mm256_sub_epi16(_mm256_slli_epi16(twos, 8), _mm256_mullo_epi16(high, _mm256_set1_epi16(2559)))
}
