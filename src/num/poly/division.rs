//! The inverse of a series, and division.
//!
//! If g is 1/f to m terms, then fg is 1 + e x^m, and g - g e x^m is right to 2m (Newton's method).
//! Only the terms of fg from m to 2m are wanted, so its product may wrap round onto the others.
//! Long division is the same thing from the top: reverse both lists, and the quotient is a series.

use super::{Poly, Transformed, front, limited, reversed, term};
use crate::num::{ModInt, Modulus, convolve};

/// So many terms are quicker to find one by one. It is a power of two, from which Newton's steps start.
pub(super) const FEW: usize = 32;

impl<M: Modulus> Poly<ModInt<M>> {
    /// The first `len` terms of the series 1/f, unless its constant is 0, in O(len log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let fibonacci = Poly::<Mod998244353>::new([1, -1, -1]).inverse(6);
    /// assert_eq!(fibonacci, Some(Poly::new([1, 1, 2, 3, 5, 8])));
    /// ```
    #[doc(alias = "inv")]
    #[track_caller]
    pub fn inverse(&self, len: usize) -> Option<Self> {
        series_inverse(self, limited(len)).map(Poly)
    }

    /// The first `len` terms of the series f / `divisor`, unless its constant is 0, in O(len log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let odd = Poly::<Mod998244353>::new([1, 1]).series_quotient(&Poly::new([1, -2, 1]), 4);
    /// assert_eq!(odd, Some(Poly::new([1, 3, 5, 7])));
    /// ```
    #[track_caller]
    pub fn series_quotient(&self, divisor: &Self, len: usize) -> Option<Self> {
        series_quotient(self, divisor, limited(len)).map(Poly)
    }

    /// The quotient and the remainder, both trimmed, unless `divisor` is 0, in O(n log n).
    ///
    /// `/` and `%` give one each, and panic instead.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let parts = Poly::<Mod998244353>::new([3, 2, 1]).div_rem(&Poly::new([1, 1]));
    /// assert_eq!(parts, Some((Poly::new([1, 1]), Poly::new([2]))));
    /// ```
    #[doc(alias = "divmod", alias = "long division")]
    #[track_caller]
    pub fn div_rem(&self, divisor: &Self) -> Option<(Self, Self)> {
        let (quotient, degree) = (self.long_quotient(divisor)?, divisor.degree()?);
        let taken = convolve(front(&quotient, degree), &divisor[..degree]);
        let rest =
            front(self, degree).iter().enumerate().map(|(power, &own)| own - term(&taken, power));
        Some((quotient, rest.collect::<Self>().trimmed()))
    }

    #[track_caller]
    pub(super) fn poly_quotient(&self, divisor: &Self) -> Self {
        self.long_quotient(divisor).expect("a polynomial must not be divided by zero")
    }

    #[track_caller]
    pub(super) fn poly_remainder(&self, divisor: &Self) -> Self {
        self.div_rem(divisor).expect("a polynomial must not be divided by zero").1
    }

    #[track_caller]
    fn long_quotient(&self, divisor: &Self) -> Option<Self> {
        let (above, below) = (reversed(self.significant()), reversed(divisor.significant()));
        let len = (limited(above.len()) + 1).saturating_sub(below.len());
        Some(Poly(reversed(&series_quotient(&above, &below, len)?)))
    }
}

pub(super) fn series_inverse<M: Modulus>(f: &[ModInt<M>], len: usize) -> Option<Vec<ModInt<M>>> {
    let mut inverse =
        one_by_one(&[ModInt::new(1)], f, if f.len() <= FEW { len } else { len.min(FEW) })?;
    while inverse.len() < len {
        let transformed = Transformed::new(&inverse, 2 * inverse.len());
        double_inverse(f, &mut inverse, &transformed);
    }
    inverse.truncate(len);
    Some(inverse)
}

/// One of Newton's steps. `transformed` is of `inverse`, for twice its length.
pub(super) fn double_inverse<M: Modulus>(
    f: &[ModInt<M>],
    inverse: &mut Vec<ModInt<M>>,
    transformed: &Transformed<ModInt<M>>,
) {
    let known = inverse.len();
    let error = transformed.convolve(front(f, 2 * known));
    inverse.extend(transformed.convolve(&error[known..])[..known].iter().map(|term| -term));
}

/// The last of Newton's steps mends the quotient itself, so the inverse need be only half as long.
pub(super) fn series_quotient<M: Modulus>(
    above: &[ModInt<M>],
    below: &[ModInt<M>],
    len: usize,
) -> Option<Vec<ModInt<M>>> {
    if len.min(below.len()) <= FEW {
        return one_by_one(above, below, len);
    }
    let half = len.next_power_of_two() / 2;
    let inverse = Transformed::new(&series_inverse(below, half)?, len);
    let mut quotient = inverse.convolve(front(above, half));
    quotient.truncate(half);
    let reached = Transformed::new(&quotient, len).convolve(front(below, len));
    let missing: Vec<_> = (half..len).map(|power| term(above, power) - reached[power]).collect();
    quotient.extend_from_slice(&inverse.convolve(&missing)[..len - half]);
    Some(quotient)
}

fn one_by_one<M: Modulus>(
    above: &[ModInt<M>],
    below: &[ModInt<M>],
    len: usize,
) -> Option<Vec<ModInt<M>>> {
    let (scale, later) = (below.first()?.reciprocal()?, reversed(front(&below[1..], len)));
    let mut quotient = Vec::with_capacity(len);
    for power in 0..len {
        let count = power.min(later.len());
        let reached = scale.dot(&quotient[power - count..], &later[later.len() - count..]);
        quotient.push((term(above, power) - reached) * scale);
    }
    Some(quotient)
}
