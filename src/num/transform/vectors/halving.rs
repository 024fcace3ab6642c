//! One step of Bostan and Mori's halving, on transforms.
//!
//! Each eight of a transform are a polynomial modulo x^8 - w, in which -x can stand for x. Of its
//! product, only the four even or odd terms are wanted: a polynomial modulo y^4 - w. The next eight
//! give one modulo y^4 + w, and the two merge into eight of a transform that is half as long.

use super::field::Field;
use super::products::{BATCH, write_row};
use crate::num::lanes::{Kernel, Lanes};

/// Leaves in the first half of each list the terms of one parity of its product with below(-x),
/// which is the second list. They are times 2 / 2^32, and below twice the prime.
pub(super) struct Halving<'a> {
    pub(super) lists: [&'a mut [u32]; 2],
    pub(super) parity_above: usize,
    pub(super) prime: u32,
    pub(super) roots: &'a [u32],
    pub(super) inverse_roots: &'a [u32],
}

impl Kernel for Halving<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let (field, len) = (Field::<L>::new(self.prime), self.lists[0].len());
        // For each eight: the row of `below`, and each list's terms, as they are and negated.
        let mut rows = [([0; 24], [[[0; 8]; 2]; 2]); BATCH];
        for start in (0..len).step_by(8 * BATCH) {
            let rows = &mut rows[..BATCH.min((len - start) / 8)];
            for (eight, (row, factors)) in (start / 8..).zip(rows.iter_mut()) {
                write_row(field, row, &self.lists[1][8 * eight..], self.roots[eight / 2], eight);
                for (list, signed) in self.lists.iter().zip(factors) {
                    let terms = field.tidy(L::load(&list[8 * eight..]));
                    terms.store(&mut signed[0]);
                    field.prime.minus(terms).store(&mut signed[1]);
                }
            }
            for (block, pair) in (start / 16..).zip(rows.chunks_exact(2)) {
                let root = field.factor(self.inverse_roots[block]);
                for (list, &parity) in [self.parity_above & 1, 0].iter().enumerate() {
                    let mut sums = [L::splat(0); 2];
                    for (sum, (row, factors)) in sums.iter_mut().zip(pair) {
                        // The even terms of P(x) Q(-x) are those of P(-x) Q(x), and the odd ones their negatives.
                        for power in 0..8 {
                            let factor = L::splat(factors[list][(power ^ parity) & 1][power]);
                            *sum = sum
                                .plus_wide(L::load(&row[8 + parity - power..]).times_wide(factor));
                        }
                    }
                    let both = field.reduce(sums[0], sums[1]).below(field.twice);
                    let (low, high) = field.merge(both, both.odd_lanes(), root);
                    low.even_lanes(high).store(&mut self.lists[list][8 * block..]);
                }
            }
        }
    }
}
