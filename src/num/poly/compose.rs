//! One polynomial in another: the Taylor shift, and composition.
//!
//! In f(x + c), the term a x^n gives a n! c^(n-k) / (n-k)! to x^k / k!, which is a convolution.
//!
//! f(g(x)) is the part without y of f(1/y) / (1 - y g(x)). Multiplying above and below by the
//! denominator with -x for x leaves only even powers of x below, as for a linear recurrence. So the
//! terms in x halve while those in y double, and every step is a product of one size (the method of
//! Kinoshita and Li).

use super::{Poly, Transformed, front, inverse_factorials, limited, reversed};
use crate::num::euclid::power;
use crate::num::{ModInt, Modulus, Operand, convolve};

impl<M: Modulus> Poly<ModInt<M>> {
    /// The Taylor shift: f(x + `offset`), in O(n log n), or O(n log² n) if n is above the modulus.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Poly::<Mod998244353>::new([0, 0, 1]).taylor_shift(3), Poly::new([9, 6, 1]));
    /// ```
    #[doc(alias = "shift", alias = "translate")]
    #[track_caller]
    pub fn taylor_shift(&self, offset: impl Operand<M>) -> Self {
        let (offset, len) = (ModInt::new(offset), limited(self.len()));
        let (one, inverse_factorials) = match inverse_factorials(len) {
            Some(inverses) => (offset.like(1), inverses),
            None => return self.shifted_by_halves(offset),
        };
        let (mut weighted, mut powers) = (self.to_vec(), inverse_factorials.clone());
        let (mut factorial, mut power) = (one, one);
        for at in 1..len {
            factorial *= at;
            power *= offset;
            weighted[at] *= factorial;
            powers[at] *= power;
        }
        weighted.reverse();
        let sums = convolve(&weighted, &powers);
        sums[..len].iter().rev().zip(inverse_factorials).map(|(sum, scale)| sum * scale).collect()
    }

    /// Composition: the first `len` terms of f(`inner`(x)), in O(len log² len).
    ///
    /// If the constant of `inner` is not 0, a Taylor shift comes first. Panics if `len` is above 2^23.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let square = Poly::<Mod998244353>::new([0, 0, 1]);
    /// assert_eq!(square.compose(&Poly::new([0, 1, 1]), 4), Poly::new([0, 0, 1, 2]));
    /// ```
    #[doc(alias = "composition", alias = "substitute")]
    #[track_caller]
    pub fn compose(&self, inner: &Self, len: usize) -> Self {
        assert!(len <= 1 << 23, "{} terms are past the limit of 2^23", len);
        let (constant, width) = (inner.coefficient(0), len.next_power_of_two().max(4));
        let outer = if constant == 0 { self.truncated(width) } else { self.taylor_shift(constant) };
        let mut below = vec![constant.like(0); width];
        below.iter_mut().zip(inner).skip(1).for_each(|(slot, term)| *slot = -term);
        Poly::padded(last_rows(&outer.truncated(width), below, width), len)
    }

    fn shifted_by_halves(&self, offset: ModInt<M>) -> Self {
        let ((low, high), one) = (self.split_at(self.len() / 2), offset.like(1));
        let raised = power(vec![one], vec![offset, one], low.len() as u64, |a, b| convolve(a, b));
        let mut sum = convolve(&Poly(high.to_vec()).taylor_shift(offset), &raised);
        sum.iter_mut()
            .zip(&Poly(low.to_vec()).taylor_shift(offset))
            .for_each(|(sum, more)| *sum += more);
        Poly(sum)
    }
}

/// Of `outer`(1/y) / (1 + y `below`), the rows for y^0 and the powers just under it, the lowest first.
///
/// A polynomial in x and y is a row of `width` terms in x for each power of y. The result has as
/// many as `below`.
fn last_rows<M: Modulus>(
    outer: &[ModInt<M>],
    below: Vec<ModInt<M>>,
    width: usize,
) -> Vec<ModInt<M>> {
    if width == 1 {
        return reversed(outer);
    }
    // With its rows twice as wide, a product in one variable does for both.
    let (size, zero) = (below.len(), outer[0].like(0));
    let mut spread = vec![zero; 4 * size];
    spread[0] = zero.like(1);
    for (room, row) in spread.chunks_mut(2 * width).skip(1).zip(below.chunks(width)) {
        room[..width].copy_from_slice(row);
    }
    let whole = Transformed::new(&spread, 4 * size);
    spread.iter_mut().skip(1).step_by(2).for_each(|odd| *odd = -*odd);
    let mirrored = Transformed::new(&spread, 4 * size);
    // The last row of this has wrapped onto the first, which is known to be 1.
    spread = whole.into_product(&mirrored);
    spread[0] -= 1;
    spread.rotate_left(2 * width);
    let evens = spread.chunks(2 * width).flat_map(|row| front(row, width).iter().step_by(2));
    let squared = evens.copied().collect();
    drop((below, spread));
    let (inner, mut spread) = (last_rows(outer, squared, width / 2), vec![zero; 4 * size]);
    for (room, row) in spread.chunks_mut(2 * width).zip(inner.chunks(width / 2)) {
        room.iter_mut().step_by(2).zip(row).for_each(|(slot, &term)| *slot = term);
    }
    let product = mirrored.convolve(&spread);
    product[2 * size..].chunks(2 * width).flat_map(|row| &row[..width]).copied().collect()
}
