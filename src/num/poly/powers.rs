//! Powers and square roots of a series.
//!
//! x² (3 + 6x) is 3 x² (1 + 2x), and each of those factors has a power of its own: the last by
//! exp(k log f). If s is a root of f to m terms, s + (f - s²) / 2s is one to 2m (Newton's method).

use super::division::{FEW, double_inverse, series_inverse};
use super::{Poly, Transformed, front, limited, term};
use crate::num::euclid::power;
use crate::num::{ModInt, Modulus, convolve, sqrt_mod};

/// Below this exponent, a few products are quicker than a logarithm and an exponential.
const LOW: u64 = 8;

impl<M: Modulus> Poly<ModInt<M>> {
    /// The first `len` terms of its power, in O(len log len). The power 0 of anything is 1.
    ///
    /// If `len` is above the modulus, it takes another factor of log exponent.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Poly::<Mod998244353>::new([1, 1]).pow(10, 3), Poly::new([1, 10, 45]));
    /// ```
    #[track_caller]
    pub fn pow(&self, exponent: u64, len: usize) -> Self {
        let zeros = self.first_power().unwrap_or(len).min(limited(len));
        let shift = exponent.saturating_mul(zeros as u64).min(len as u64) as usize;
        let base = Poly(front(self.get(zeros..).unwrap_or(&[]), len - shift).to_vec());
        let by_squaring = || {
            let times = |a: &Self, b: &Self| Poly(front(&convolve(a, b), len - shift).to_vec());
            power(Poly(vec![ModInt::new(1)]), base.clone(), exponent, times)
        };
        base.by_logarithm(exponent, len - shift).unwrap_or_else(by_squaring).shifted_up(shift, len)
    }

    /// The first `len` terms of a square root, in O(len log len).
    ///
    /// It is `None` unless some square starts with the first `len` terms of this.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let square = Poly::<Mod998244353>::new([0, 0, 4, 4, 1]);
    /// assert_eq!(square.sqrt(3), Some(Poly::new([0, 2, 1])));
    /// ```
    #[track_caller]
    pub fn sqrt(&self, len: usize) -> Option<Self> {
        let zeros = self.first_power().unwrap_or(usize::MAX);
        let root = if zeros / 2 >= limited(len) { None } else { self.root_after(zeros, len) };
        Some(Poly::padded(root.or_else(|| (zeros >= len).then(Vec::new))?, len))
    }

    /// At least the first `len` terms of a root, but for zeros at its end.
    fn root_after(&self, zeros: usize, len: usize) -> Option<Vec<ModInt<M>>> {
        let first = self[zeros];
        if first.modulus() == 2 {
            // Modulo 2, the square of a + bx is a + bx².
            let is_square = front(self, len).iter().skip(1).step_by(2).all(|&odd| odd == 0);
            return is_square.then(|| self.iter().step_by(2).copied().collect());
        }
        let root =
            sqrt_mod(first.value.into(), first.modulus().into()).filter(|_| zeros % 2 == 0)?;
        let rest = Poly::padded(self[zeros..].to_vec(), len - zeros / 2);
        Some(Poly(root_from(first.like(root), &rest)?).shifted_up(zeros / 2, len).0)
    }

    fn first_power(&self) -> Option<usize> {
        self.iter().position(|&coefficient| coefficient != 0)
    }

    /// The first `len` terms of its product with x^`shift`.
    fn shifted_up(mut self, shift: usize, len: usize) -> Self {
        self.0.splice(..0, std::iter::repeat(ModInt::default()).take(shift));
        Poly::padded(self.0, len)
    }

    fn by_logarithm(&self, exponent: u64, len: usize) -> Option<Self> {
        let first = *self.first().filter(|_| exponent >= LOW)?;
        let log = self.scaled(&first.reciprocal()?).log(len)?;
        Some(log.scaled(&first.like(exponent)).exp(len)?.scaled(&first.pow(exponent)))
    }
}

/// The root of `square` that starts with `first`, to as many terms.
fn root_from<M: Modulus>(first: ModInt<M>, square: &[ModInt<M>]) -> Option<Vec<ModInt<M>>> {
    let (half, mut root) = (first.like(2).reciprocal()?, vec![first]);
    let scale = half * first.reciprocal()?;
    for &wanted in &front(square, FEW)[1..] {
        let reached: ModInt<M> = root[1..].iter().zip(root.iter().rev()).map(|(a, b)| a * b).sum();
        root.push((wanted - reached) * scale);
    }
    let mut inverse = series_inverse(&root, FEW)?;
    while root.len() < square.len() {
        let (known, own) = (root.len(), Transformed::new(&root, root.len()));
        // The first half of the root's square is known, so the second can wrap onto it.
        let mut missing = own.convolve_with(&own);
        for (power, gap) in missing.iter_mut().enumerate() {
            *gap = (square[power] + term(square, known + power) - *gap) * half;
        }
        let of_inverse = Transformed::new(&inverse, 2 * known);
        root.extend_from_slice(&of_inverse.convolve(&missing)[..known]);
        if root.len() < square.len() {
            double_inverse(&root, &mut inverse, &of_inverse);
        }
    }
    root.truncate(square.len());
    Some(root)
}
