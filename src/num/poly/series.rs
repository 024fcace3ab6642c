//! The logarithm and the exponential of a series.
//!
//! The derivative of log f is f'/f, which is a division. For exp h, let f be right to m terms. Then
//! h - log f starts at x^m, and f (1 + h - log f) is right to 2m (Newton's method). The first m terms
//! of f'/f are those of h', so only its next ones are found, from a 1/f that doubles beside f.

use super::division::{FEW, double_inverse, series_inverse, series_quotient};
use super::{Poly, Transformed, front, limited, reciprocals, term};
use crate::num::{ModInt, Modulus};

impl<M: Modulus> Poly<ModInt<M>> {
    /// The first `len` terms of the series log f, in O(len log len).
    ///
    /// It is `None` unless the constant is 1, and `len` is at most the modulus.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Poly::<Mod998244353>::new([1, 2, 2]).log(3), Some(Poly::new([0, 2, 0])));
    /// ```
    #[doc(alias = "ln")]
    #[track_caller]
    pub fn log(&self, len: usize) -> Option<Self> {
        if self.coefficient(0) != 1 {
            return None;
        }
        let slope = self.truncated(limited(len)).derivative();
        let log = Poly(series_quotient(&slope, self, slope.len())?).integral()?;
        Some(Poly::padded(log.0, len))
    }

    /// The first `len` terms of the series exp f, in O(len log len).
    ///
    /// It is `None` unless the constant is 0, and `len` is at most the modulus.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Poly::<Mod998244353>::new([0, 2]).exp(3), Some(Poly::new([1, 2, 2])));
    /// ```
    #[track_caller]
    pub fn exp(&self, len: usize) -> Option<Self> {
        let reciprocals = reciprocals(limited(len)).filter(|_| self.coefficient(0) == 0)?;
        let (slope, mut exp) = (self.truncated(len).derivative(), vec![ModInt::new(1)]);
        for reciprocal in reciprocals.iter().take(FEW).skip(1) {
            let sum: ModInt<M> = exp.iter().rev().zip(&slope).map(|(a, b)| a * b).sum();
            exp.push(sum * reciprocal);
        }
        let mut inverse = series_inverse(&exp, FEW)?;
        while exp.len() < len {
            let known = exp.len();
            let own = Transformed::new(&exp, 2 * known);
            let of_inverse = Transformed::new(&inverse, 2 * known);
            // f h' - f' has no term below the known ones, so its others can wrap onto those.
            let mut gap = Transformed::new(&slope[..known - 1], known).into_product(&own);
            (1..known).for_each(|power| gap[power - 1] -= exp[power] * power);
            gap.rotate_right(1);
            let mut step = of_inverse.convolve(&gap);
            step.truncate(known.min(len - known));
            for (missing, power) in step.iter_mut().zip(known..) {
                *missing = *missing * reciprocals[power] + term(self, power);
            }
            exp.extend_from_slice(front(&own.convolve(&step), step.len()));
            if exp.len() < len {
                double_inverse(&exp, &mut inverse, &of_inverse);
            }
        }
        Some(Poly::padded(exp, len))
    }
}
