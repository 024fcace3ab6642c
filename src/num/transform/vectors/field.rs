//! Montgomery's multiplication, eight lanes at a time.
//!
//! In base ten and modulo 7: to divide 54 by ten, add the multiple of 7 that clears its last
//! digit, 56, and drop that digit: 11. With 2^32 for ten that needs no division. Constant factors
//! are kept times 2^32, so the two cancel. As the prime is below 2^30, values may grow to four times
//! the prime before they must be brought down.

use crate::num::lanes::Lanes;

#[derive(Clone, Copy)]
pub(super) struct Field<L> {
    pub(super) prime: L,
    pub(super) twice: L,
    /// Minus the prime's inverse modulo 2^32.
    clearing: L,
}

/// A number that multiplies many, and its product with `clearing`, which then need not wait.
#[derive(Clone, Copy)]
pub(super) struct Factor<L>(L, L);

impl<L: Lanes> Field<L> {
    /// `prime - 1` must square to 0 modulo 2^32, which makes `2 - prime` the inverse.
    #[inline(always)]
    pub(super) fn new(prime: u32) -> Field<L> {
        Field { prime: L::splat(prime), twice: L::splat(2 * prime), clearing: L::splat(prime - 2) }
    }

    #[inline(always)]
    pub(super) fn factor(self, value: u32) -> Factor<L> {
        Factor(L::splat(value), L::splat(value).times_wide(self.clearing))
    }

    /// Any `values` times a factor that is below the prime, over 2^32: below twice the prime.
    #[inline(always)]
    pub(super) fn times(self, values: L, Factor(factor, clearing): Factor<L>) -> L {
        let odd = values.odd_lanes();
        let even = self.cleared(values.times_wide(factor), values.times_wide(clearing));
        even.high_halves(self.cleared(odd.times_wide(factor), odd.times_wide(clearing)))
    }

    /// The 64-bit sums for the even and the odd lanes, over 2^32, and up to a prime more.
    #[inline(always)]
    pub(super) fn reduce(self, even: L, odd: L) -> L {
        let even = self.cleared(even, even.times_wide(self.clearing));
        even.high_halves(self.cleared(odd, odd.times_wide(self.clearing)))
    }

    /// From below four times the prime to below the prime.
    #[inline(always)]
    pub(super) fn tidy(self, values: L) -> L {
        values.below(self.twice).below(self.prime)
    }

    /// a + wb and a - wb, all below four times the prime.
    #[inline(always)]
    pub(super) fn split(self, a: L, b: L, root: Factor<L>) -> (L, L) {
        let (a, b) = (a.below(self.twice), self.times(b, root));
        (a.plus(b), a.plus(self.twice).minus(b))
    }

    /// a + b and (a - b) / w, all below twice the prime: twice what `split` was given.
    #[inline(always)]
    pub(super) fn merge(self, a: L, b: L, inverse_root: Factor<L>) -> (L, L) {
        (a.plus(b).below(self.twice), self.times(a.plus(self.twice).minus(b), inverse_root))
    }

    #[inline(always)]
    fn cleared(self, product: L, multiple: L) -> L {
        product.plus_wide(multiple.times_wide(self.prime))
    }
}
