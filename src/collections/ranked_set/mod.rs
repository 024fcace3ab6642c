//! A wide tree of counts over a bit set.
//!
//! One removal is a chain of dependent loads. A batch goes through the tree a level at a time, so
//! the loads of different removals overlap; each node still sees them in their true order.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod node;

use self::node::{Narrow, Node, Wide};

const BATCH: usize = 512;

/// The numbers `0..size`, from which members are removed by rank.
///
/// It takes about `size / 6` bytes.
pub(crate) struct RankedSet {
    /// Each list of levels runs from the root down.
    wide: Vec<Vec<Wide>>,
    narrow: [Vec<Narrow>; 2],
    words: Vec<u64>,
    size: u32,
}

impl RankedSet {
    /// The set of `0..size`, in O(size / 64). `size` must be below 2^31.
    pub(crate) fn full(size: u32) -> RankedSet {
        let members = size as usize;
        let spans = [1 << 28, 1 << 24, 1 << 20, 1 << 16];
        let wide =
            spans.iter().filter(|&&span| span < members).map(|&span| Wide::level(members, span));
        // Bits past the end may stay set: no rank reaches them.
        let words = vec![!0; members / 64 + 1];
        let narrow = [Narrow::level(members, 2048), Narrow::level(members, 64)];
        RankedSet { wide: wide.collect(), narrow, words, size }
    }

    /// Takes `ranks` in turn: removes the member with that many below it, and puts it in its place.
    ///
    /// Each takes O(log size). Panics on a rank past the end of the set.
    pub(crate) fn remove_batch(&mut self, ranks: &mut [u32]) {
        for ranks in ranks.chunks_mut(BATCH) {
            self.count_out(ranks);
            let nodes = &mut [0; BATCH][..ranks.len()];
            #[cfg(target_arch = "x86_64")]
            if let Some(cpu) = crate::cpu::Avx2::detect() {
                avx2::remove(cpu, self, ranks, nodes);
                continue;
            }
            self.remove_portably(ranks, nodes);
        }
    }

    fn count_out(&mut self, ranks: &[u32]) {
        let sizes = (1..self.size + 1).rev();
        let fit = ranks.iter().zip(sizes).fold(true, |all, (&rank, size)| all & (rank < size));
        assert!(fit && ranks.len() <= self.size as usize, "a rank is past the end of the set");
        self.size -= ranks.len() as u32;
    }

    fn remove_portably(&mut self, ranks: &mut [u32], nodes: &mut [u32]) {
        self.descend(ranks, nodes, Wide::remove, Narrow::remove, nth_bit);
    }

    /// Takes a batch from the root to the leaves. `nodes` starts as zeros.
    #[inline(always)]
    fn descend(
        &mut self,
        ranks: &mut [u32],
        nodes: &mut [u32],
        remove_wide: impl Fn(&mut Wide, u32) -> (usize, u32),
        remove_narrow: impl Fn(&mut Narrow, u32) -> (usize, u32),
        nth_bit: impl Fn(u64, u32) -> u64,
    ) {
        for level in &mut self.wide {
            pass(level, ranks, nodes, &remove_wide);
        }
        for level in &mut self.narrow {
            pass(level, ranks, nodes, &remove_narrow);
        }
        let words = &mut self.words[..];
        for (rank, &node) in ranks.iter_mut().zip(nodes.iter()) {
            let word = &mut words[node as usize];
            let bit = nth_bit(*word, *rank);
            *word ^= bit;
            *rank = 64 * node + bit.trailing_zeros();
        }
    }
}

#[inline(always)]
fn pass<N: Node>(
    level: &mut [N],
    ranks: &mut [u32],
    nodes: &mut [u32],
    remove: &impl Fn(&mut N, u32) -> (usize, u32),
) {
    for (rank, index) in ranks.iter_mut().zip(nodes) {
        let (child, rank_in_child) = remove(&mut level[*index as usize], *rank);
        *rank = rank_in_child;
        *index = *index * N::CHILDREN as u32 + child as u32;
    }
}

/// The set bit of `word` that has `rank` set bits below it.
fn nth_bit(word: u64, rank: u32) -> u64 {
    let mut at = 0;
    for width in [32, 16, 8, 4, 2, 1] {
        let below = word & ((1 << (at + width)) - 1);
        at += width * (below.count_ones() <= rank) as u32;
    }
    1 << at
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random::Random;

    fn remove_by_both_kernels(size: u32, mut ranks: Vec<u32>) -> Vec<u32> {
        let mut twin = ranks.clone();
        RankedSet::full(size).remove_portably(&mut twin, &mut vec![0; ranks.len()]);
        RankedSet::full(size).remove_batch(&mut ranks);
        assert_eq!(ranks, twin);
        ranks
    }

    #[test]
    fn both_kernels_equal_a_vector() {
        crate::cpu::report_skipped_kernel();
        let mut random = Random::new(5);
        for size in (0..200).chain([2047, 2048, 2049, 65_535, 65_536, 65_537]) {
            let ranks: Vec<u32> =
                (0..size).rev().map(|last| random.spread(0, last as u64) as u32).collect();
            let mut members: Vec<u32> = (0..size).rev().collect();
            let expected: Vec<u32> = ranks
                .iter()
                .map(|&rank| members.remove(members.len() - 1 - rank as usize))
                .collect();
            assert_eq!(remove_by_both_kernels(size, ranks), expected);
        }
    }

    #[test]
    fn every_depth_equals_a_list_of_the_removed() {
        crate::cpu::report_skipped_kernel();
        let mut random = Random::new(6);
        for size in [1 << 20, (1 << 20) + 1, (1 << 24) + 1, (1 << 28) + 1] {
            let ranks: Vec<u32> = (1..=2000)
                .map(|turn| size - turn - random.spread(0, (size - turn) as u64) as u32)
                .collect();
            let (mut gone, mut expected) = (std::collections::BTreeSet::new(), Vec::new());
            for &rank in &ranks {
                let member =
                    gone.iter().fold(rank, |member, &hole| member + (hole <= member) as u32);
                gone.insert(member);
                expected.push(member);
            }
            assert_eq!(remove_by_both_kernels(size, ranks), expected);
        }
    }

    #[test]
    #[should_panic(expected = "past the end")]
    fn a_rank_past_the_end_is_refused() {
        RankedSet::full(3).remove_batch(&mut [2, 2]);
    }
}
