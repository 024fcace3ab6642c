//! Probabilities with a certain error bound, for pools too large to count.
//!
//! Work in fixed point and round every step down, so that each result is at most the truth. The
//! truths add up to 1, so whatever the results fall short of 1 bounds the error of any of them, and
//! of any sum of them. A d3 at two decimals is 0.33 0.33 0.33: short by 0.01, so each is between
//! 0.33 and 0.34.
//!
//! The pool is built by doubling. Tails that round to nothing are dropped, which leaves some
//! multiple of sqrt(n) entries for n dice, so even plain convolution takes O(n).

use std::ops::Range;

use super::Pool;

/// The probability 1.
pub(super) const ONE: u128 = 1 << 127;

/// How many bits of each entry take part in a product.
#[derive(Clone, Copy)]
pub(super) enum Bits {
    Half,
    All,
}

/// Lower bounds on a pool's probabilities. They are symmetric, like the truths.
pub(super) struct Bounds {
    /// The entries dropped from each end.
    dropped: usize,
    lower: Vec<u128>,
}

impl Bounds {
    pub(super) fn new(pool: &Pool, bits: Bits) -> Bounds {
        let mut bounds = Bounds { dropped: 0, lower: vec![ONE] };
        for bit in (0..64 - pool.dice().leading_zeros()).rev() {
            bounds.double(bits);
            for &(_, faces) in pool.groups.iter().filter(|group| group.0 >> bit & 1 == 1) {
                bounds.add_die(faces as usize);
            }
            bounds.drop_tails(bits);
        }
        bounds
    }

    /// The offsets from the least sum outside which the lower bound is 0.
    pub(super) fn kept(&self) -> Range<usize> {
        self.dropped..self.dropped + self.lower.len()
    }

    /// A lower bound on the probability of a sum at one of these offsets.
    pub(super) fn lower(&self, offsets: Range<usize>) -> u128 {
        let index = |offset: usize| offset.saturating_sub(self.dropped).min(self.lower.len());
        self.lower[index(offsets.start)..index(offsets.end)].iter().sum()
    }

    /// How far any lower bound may be below the truth.
    pub(super) fn shortfall(&self) -> u128 {
        ONE - self.lower(self.kept())
    }

    fn double(&mut self, bits: Bits) {
        let (old, length) = (&self.lower, self.lower.len());
        let entry = |offset: usize| {
            // old[j] pairs with old[offset - j], whose mirror image runs forward.
            let (pairs, mirrored) = ((offset + 1) / 2, &old[length - 1 - offset..]);
            let middle = &old[pairs..offset / 2 + 1];
            2 * dot(&old[..pairs], mirrored, bits) + dot(middle, middle, bits)
        };
        let mut new: Vec<u128> = (0..length).map(entry).collect();
        new.extend_from_within(..length - 1);
        new[length..].reverse();
        *self = Bounds { dropped: 2 * self.dropped, lower: new };
    }

    fn add_die(&mut self, faces: usize) {
        let (old, mut window) = (&self.lower, 0);
        let entry = |offset: usize| {
            window -= offset.checked_sub(faces).map_or(0, |gone| old[gone]);
            window += old.get(offset).unwrap_or(&0);
            window / faces as u128
        };
        self.lower = (0..old.len() + faces - 1).map(entry).collect();
    }

    fn drop_tails(&mut self, bits: Bits) {
        // A few units in the last place that products see. Any cut is sound: it adds to the shortfall.
        let negligible = match bits {
            Bits::Half => 1 << 66,
            Bits::All => 1 << 8,
        };
        let tail = self.lower.iter().take_while(|&&entry| entry < negligible).count();
        self.lower = self.lower[tail..self.lower.len() - tail].to_vec();
        self.dropped += tail;
    }
}

/// The sum of the products of `a` and `b`, rounded down.
fn dot(a: &[u128], b: &[u128], bits: Bits) -> u128 {
    let halves = |entry: u128| (entry >> 64, entry as u64 as u128);
    let pairs = a.iter().zip(b).map(|(&a, &b)| (halves(a), halves(b)));
    match bits {
        Bits::Half => 2 * pairs.map(|(a, b)| a.0 * b.0).sum::<u128>(),
        Bits::All => pairs.map(|(a, b)| 2 * a.0 * b.0 + ((a.0 * b.1 + a.1 * b.0) >> 63)).sum(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{counts, rolls};
    use crate::num::{Natural, Precision, Rounding};

    #[test]
    fn the_truth_lies_between_the_bounds_and_they_are_close() {
        let precision = Precision { digits: 45, rounding: Rounding::Down };
        let decimal = |value| precision.ratio(&Natural::from_wide(value), &Natural::from_wide(ONE));
        for dice in [&[(1, 2)][..], &[(300, 6)], &[(77, 2), (5, 7), (40, 20)], &[(3, 500)]] {
            let pool = Pool::new(dice);
            let total = rolls(&pool);
            for (bits, tolerance) in [(Bits::Half, ONE >> 48), (Bits::All, ONE >> 104)] {
                let bounds = Bounds::new(&pool, bits);
                let shortfall = bounds.shortfall();
                assert!(shortfall < tolerance);
                for (offset, ways) in counts(&pool).enumerate() {
                    let (truth, lower) =
                        (precision.ratio(&ways, &total), bounds.lower(offset..offset + 1));
                    assert!(decimal(lower) <= truth && truth <= decimal(lower + shortfall));
                }
            }
        }
    }
}
