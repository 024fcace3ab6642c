//! The plain twin of `ranked_set`: a Fenwick tree that counts the members in words of a bit set.

pub(crate) struct RankedSet {
    /// From 1; the last word needs none. Members past the end stay: no rank reaches them.
    counts: Vec<u32>,
    words: Vec<u64>,
}

impl RankedSet {
    pub(crate) fn full(size: u32) -> RankedSet {
        let words = vec![!0; size as usize / 64 + 1];
        let counts = (0..words.len() as u32).map(|at| 64 * (at & at.wrapping_neg())).collect();
        RankedSet { counts, words }
    }

    pub(crate) fn remove_batch(&mut self, ranks: &mut [u32]) {
        for rank in ranks {
            let (mut at, mut step) = (0, self.counts.len().next_power_of_two());
            while step > 0 {
                match self.counts.get_mut(at + step) {
                    Some(count) if *count <= *rank => {
                        *rank -= *count;
                        at += step;
                    }
                    Some(count) => *count -= 1,
                    None => {}
                }
                step /= 2;
            }
            let bit = (0..*rank).fold(self.words[at], |word, _| word & (word - 1)).trailing_zeros();
            self.words[at] ^= 1 << bit;
            *rank = 64 * at as u32 + bit;
        }
    }
}
