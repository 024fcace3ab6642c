//! The products at the bottom of the transform, and the scaling after it.
//!
//! Modulo x^2 - w, x (a + bx) is wb + ax: a window on the row wa wb a b, one place to the left.
//! With eight coefficients, a product is the sum of eight such windows, each times one coefficient
//! of the other factor.

use super::field::Field;
use crate::num::lanes::{Kernel, Lanes};

/// Rows are written this many at a time: a window on a row that was only just stored must wait.
pub(super) const BATCH: usize = 16;

/// Multiplies each eight of `values` by those of `others`, over 2^32.
pub(super) struct Products<'a> {
    pub(super) values: &'a mut [u32],
    pub(super) others: &'a [u32],
    pub(super) prime: u32,
    pub(super) roots: &'a [u32],
}

impl Kernel for Products<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let field = Field::<L>::new(self.prime);
        let mut rows = [[0; 24]; BATCH];
        let batches = self.values.chunks_mut(8 * BATCH).zip(self.others.chunks(8 * BATCH));
        for ((values, others), roots) in batches.zip(self.roots.chunks(BATCH / 2)) {
            let pairs = values.chunks_exact(8).zip(others.chunks_exact(8));
            for (at, (row, (a, b))) in rows.iter_mut().zip(pairs).enumerate() {
                write_row(field, row, a, roots[at / 2], at);
                field.tidy(L::load(b)).store(&mut row[16..]);
            }
            for (row, product) in rows.iter().zip(values.chunks_exact_mut(8)) {
                let (mut even, mut odd) = (L::splat(0), L::splat(0));
                for power in 0..8 {
                    let factor = L::splat(row[16 + power]);
                    even = even.plus_wide(L::load(&row[8 - power..]).times_wide(factor));
                    odd = odd.plus_wide(L::load(&row[9 - power..]).times_wide(factor));
                }
                field.reduce(even, odd).below(field.twice).store(product);
            }
        }
    }
}

/// Writes the first eight of `terms` times w, and then as they are. w is `root`, or its negative if
/// the `eight` is an odd one.
#[inline(always)]
pub(super) fn write_row<L: Lanes>(
    field: Field<L>,
    row: &mut [u32; 24],
    terms: &[u32],
    root: u32,
    eight: usize,
) {
    let wrapped = field.times(L::load(terms), field.factor(root)).below(field.prime);
    if eight % 2 == 0 { wrapped } else { field.prime.minus(wrapped) }.store(row);
    field.tidy(L::load(terms)).store(&mut row[8..]);
}

/// Takes `others`, if there are any, from `values`, and multiplies by `factor` over 2^32.
///
/// Both are below twice the prime, and the results are below the prime.
pub(super) struct Scaling<'a> {
    pub(super) values: &'a mut [u32],
    pub(super) others: &'a [u32],
    pub(super) factor: u32,
    pub(super) prime: u32,
}

impl Kernel for Scaling<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let field = Field::<L>::new(self.prime);
        let (factor, mut others) = (field.factor(self.factor), self.others.chunks_exact(8));
        for values in self.values.chunks_exact_mut(8) {
            let gap =
                L::load(values).plus(field.twice).minus(L::load(others.next().unwrap_or(&[0; 8])));
            field.times(gap, factor).below(field.prime).store(values);
        }
    }
}
