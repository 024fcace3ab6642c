//! The passes of the transform, there and back.
//!
//! Each does two levels at once, on the four quarters of a block. A long list is worked depth
//! first, so that all but the first few passes find it in the cache.

use super::field::Field;
use crate::num::lanes::{Kernel, Lanes};

/// A run this long fits the first cache, and is done level by level.
const RUN: usize = 2048;

/// The transform of `values`, which are block number `block` of their level, or else its inverse.
pub(super) struct Passes<'a, const FORWARD: bool> {
    pub(super) values: &'a mut [u32],
    pub(super) block: usize,
    pub(super) prime: u32,
    pub(super) roots: &'a [u32],
}

impl<const FORWARD: bool> Kernel for Passes<'_, FORWARD> {
    #[inline(always)]
    fn run<L: Lanes>(mut self) {
        let (field, len) = (Field::<L>::new(self.prime), self.values.len());
        let (levels, run) = (len.trailing_zeros() - 3, RUN.min(len));
        if FORWARD && levels % 2 == 1 {
            self.halves(field);
        }
        for start in (0..len).step_by(run) {
            for pass in 0..levels / 2 {
                let size = 32 << (2 * if FORWARD { levels / 2 - 1 - pass } else { pass });
                // A long block is split before its first run, and merged after its last.
                let span = run.max(size);
                if (if FORWARD { start } else { start + run }) & (span - 1) == 0 {
                    self.quarters(field, start & !(span - 1), span, size);
                }
            }
        }
        if !FORWARD && levels % 2 == 1 {
            self.halves(field);
        }
    }
}

impl<const FORWARD: bool> Passes<'_, FORWARD> {
    #[inline(always)]
    fn halves<L: Lanes>(&mut self, field: Field<L>) {
        let root = field.factor(self.roots[self.block]);
        let (low, high) = self.values.split_at_mut(self.values.len() / 2);
        for (low, high) in low.chunks_exact_mut(8).zip(high.chunks_exact_mut(8)) {
            let (a, b) = (L::load(low), L::load(high));
            let (a, b) = if FORWARD { field.split(a, b, root) } else { field.merge(a, b, root) };
            a.store(low);
            b.store(high);
        }
    }

    /// Does each block of `size` values among the `span` from `start` on.
    #[inline(always)]
    fn quarters<L: Lanes>(&mut self, field: Field<L>, start: usize, span: usize, size: usize) {
        let first = (self.block * self.values.len() + start) >> size.trailing_zeros();
        let roots = self.roots[first..].iter().zip(self.roots[2 * first..].chunks_exact(2));
        for (block, (&outer, inner)) in
            self.values[start..][..span].chunks_exact_mut(size).zip(roots)
        {
            let (outer, left, right) =
                (field.factor(outer), field.factor(inner[0]), field.factor(inner[1]));
            let (low, high) = block.split_at_mut(size / 2);
            let ((a, b), (c, d)) = (low.split_at_mut(size / 4), high.split_at_mut(size / 4));
            let low = a.chunks_exact_mut(8).zip(b.chunks_exact_mut(8));
            for ((a, b), (c, d)) in low.zip(c.chunks_exact_mut(8).zip(d.chunks_exact_mut(8))) {
                let (w, x, y, z) = (L::load(a), L::load(b), L::load(c), L::load(d));
                let ((w, x), (y, z)) = if FORWARD {
                    let ((w, y), (x, z)) = (field.split(w, y, outer), field.split(x, z, outer));
                    (field.split(w, x, left), field.split(y, z, right))
                } else {
                    let ((w, x), (y, z)) = (field.merge(w, x, left), field.merge(y, z, right));
                    let ((w, y), (x, z)) = (field.merge(w, y, outer), field.merge(x, z, outer));
                    ((w, x), (y, z))
                };
                w.store(a);
                x.store(b);
                y.store(c);
                z.store(d);
            }
        }
    }
}
