//! The ranked set's steps in AVX2.
//!
//! A comparison gives -1 for each count above the rank: adding that updates the node, and counting
//! it gives the child. In a leaf, `pdep` finds the bit.

use std::arch::x86_64::*;

use super::RankedSet;
use super::node::{Narrow, Node, Wide};
use crate::cpu::Avx2;

pub(super) fn remove(_: Avx2, set: &mut RankedSet, ranks: &mut [u32], nodes: &mut [u32]) {
    // SAFETY: `Avx2` vouches for the instructions.
    unsafe { descend(set, ranks, nodes) }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
unsafe fn descend(set: &mut RankedSet, ranks: &mut [u32], nodes: &mut [u32]) {
    // SAFETY: a node is two aligned vectors.
    let wide = |node: &mut Wide, rank: u32| unsafe {
        let [low, high] = *node.0.as_ptr().cast::<[__m256i; 2]>();
        let ranks = _mm256_set1_epi32(rank as i32);
        let above = [_mm256_cmpgt_epi32(low, ranks), _mm256_cmpgt_epi32(high, ranks)];
        let later = _mm256_movemask_epi8(_mm256_packs_epi32(above[0], above[1])).count_ones() / 2;
        let found = node.enter(later, rank);
        *node.0.as_mut_ptr().cast() =
            [_mm256_add_epi32(low, above[0]), _mm256_add_epi32(high, above[1])];
        found
    };
    // SAFETY: as above.
    let narrow = |node: &mut Narrow, rank: u32| unsafe {
        let [low, high] = *node.0.as_ptr().cast::<[__m256i; 2]>();
        let ranks = _mm256_set1_epi16(rank as i16 ^ i16::MIN);
        let above = [_mm256_cmpgt_epi16(low, ranks), _mm256_cmpgt_epi16(high, ranks)];
        let later = _mm256_movemask_epi8(_mm256_packs_epi16(above[0], above[1])).count_ones();
        let found = node.enter(later, rank);
        *node.0.as_mut_ptr().cast() =
            [_mm256_add_epi16(low, above[0]), _mm256_add_epi16(high, above[1])];
        found
    };
    set.descend(ranks, nodes, wide, narrow, |word, rank| _pdep_u64(1 << rank, word));
}
