use std::arch::x86_64::*;

use super::{Kernel, Lanes};
use crate::cpu::Avx2;

/// Only `run` names this type, so its steps are reached only where there is AVX2.
#[derive(Clone, Copy)]
struct Register(__m256i);

pub(super) fn run(_: Avx2, kernel: impl Kernel) {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    unsafe fn enabled(kernel: impl Kernel) {
        kernel.run::<Register>()
    }
    // SAFETY: `Avx2` vouches for the instructions.
    unsafe { enabled(kernel) }
}

macro_rules! steps {
    ($($name:ident($($argument:ident: $kind:ty),*) $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($($argument: $kind),*) -> Register {
            // SAFETY: there is AVX2, and a load takes a slice of its own length.
            Register(unsafe { $body })
        }
    )*};
}

impl Lanes for Register {
    steps! {
        splat(value: u32) _mm256_set1_epi32(value as i32);
        load(values: &[u32]) _mm256_loadu_si256(values[..8].as_ptr().cast());
        plus(self: Self, other: Self) _mm256_add_epi32(self.0, other.0);
        minus(self: Self, other: Self) _mm256_sub_epi32(self.0, other.0);
        least(self: Self, other: Self) _mm256_min_epu32(self.0, other.0);
        times_wide(self: Self, other: Self) _mm256_mul_epu32(self.0, other.0);
        plus_wide(self: Self, other: Self) _mm256_add_epi64(self.0, other.0);
        odd_lanes(self: Self) _mm256_shuffle_epi32(self.0, 0b11_11_01_01);
        high_halves(self: Self, odd: Self) _mm256_blend_epi32(self.odd_lanes().0, odd.0, 0b1010_1010);
        even_lanes(self: Self, other: Self) _mm256_permutevar8x32_epi32(
            _mm256_blend_epi32(self.0, _mm256_slli_epi64(other.0, 32), 0b1010_1010),
            _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7)
        );
    }

    #[inline(always)]
    fn store(self, values: &mut [u32]) {
        // SAFETY: there is AVX2, and the slice is as long as a register.
        unsafe { _mm256_storeu_si256(values[..8].as_mut_ptr().cast(), self.0) }
    }
}
