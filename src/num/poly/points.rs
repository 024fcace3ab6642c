//! Values at many points, and the polynomial through them.
//!
//! f(a) is the first term of the fractional part of f / (x - a), as a series in 1/x. That of
//! f / PQ, times Q, gives that of f / P. So one division by the product of every x - a is enough,
//! and products alone take it down a tree of the factors (the transposed method). Interpolation
//! goes up the same tree: it adds the fractions w / (x - a), for the right weights.

use super::division::series_quotient;
use super::{Poly, Transformed, inverses, limited, reversed};
use crate::num::{ModInt, Modulus, convolve};

/// So few points are quicker to take one by one.
const FEW: usize = 16;

/// Every polynomial in it is reversed, so a point a has the factor 1 - ax.
struct Tree<'a, T> {
    points: &'a [T],
    product: Vec<T>,
    /// None or two, each with its product transformed for the number of points here.
    halves: Vec<(Tree<'a, T>, Transformed<T>)>,
}

impl<M: Modulus> Poly<ModInt<M>> {
    /// Multipoint evaluation: its value at each of m `points`, in O(n log n + m log² m).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let square = Poly::<Mod998244353>::new([0, 0, 1]);
    /// assert_eq!(square.evaluate_all(&[3, 4].map(Mod::new)), [9, 16]);
    /// ```
    #[doc(alias = "multipoint evaluation", alias = "multieval")]
    #[track_caller]
    pub fn evaluate_all(&self, points: &[ModInt<M>]) -> Vec<ModInt<M>> {
        if limited(self.len()).min(limited(points.len())) <= FEW {
            return points.iter().map(|&point| self.evaluate(point)).collect();
        }
        Tree::new(points).values_of(self)
    }

    /// Lagrange interpolation: the n coefficients of the polynomial that has the values `ys` at `xs`.
    ///
    /// It is `None` if an x is there twice. Takes O(n log² n). Panics unless the lengths are equal.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let (xs, ys) = ([0, 1, 2].map(Mod998244353::new), [1, 2, 5].map(Mod::new));
    /// assert_eq!(Poly::interpolate(&xs, &ys), Some(Poly::new([1, 0, 1])));
    /// ```
    #[doc(alias = "Lagrange")]
    #[track_caller]
    pub fn interpolate(xs: &[ModInt<M>], ys: &[ModInt<M>]) -> Option<Self> {
        assert!(limited(xs.len()) == ys.len(), "there must be a y for each x");
        let tree = Tree::new(xs);
        // At a root of the product, its derivative is the product of the other factors.
        let mut weights = inverses(&tree.values_of(&Poly(reversed(&tree.product)).derivative()))?;
        weights.iter_mut().zip(ys).for_each(|(weight, y)| *weight *= y);
        Some(Poly(reversed(&tree.numerator(&weights))))
    }
}

impl<'a, M: Modulus> Tree<'a, ModInt<M>> {
    fn new(points: &'a [ModInt<M>]) -> Self {
        let (len, one) = (points.len(), ModInt::new(1));
        if len <= FEW {
            let mut product = vec![one.like(0); len + 1];
            product[0] = one;
            for (done, &point) in points.iter().enumerate() {
                (0..=done)
                    .rev()
                    .for_each(|at| product[at + 1] = product[at + 1] - product[at] * point);
            }
            return Tree { points, product, halves: Vec::new() };
        }
        let half = |points| {
            let half = Tree::new(points);
            let transformed = Transformed::new(&half.product, len);
            (half, transformed)
        };
        let (left, right) = points.split_at(len.next_power_of_two() / 2);
        let halves = vec![half(left), half(right)];
        // If the top term has wrapped round, it is on the constant, which is known to be 1.
        let mut product = halves[0].1.convolve_with(&halves[1].1);
        let top = std::mem::replace(&mut product[0], one) - one;
        product.push(top);
        product.truncate(len + 1);
        Tree { points, product, halves }
    }

    fn values_of(&self, f: &Poly<ModInt<M>>) -> Vec<ModInt<M>> {
        let (len, mut values) = (f.len().max(self.points.len()), Vec::new());
        let series = series_quotient(&reversed(&f.truncated(len)), &self.product, len);
        self.descend(&series.unwrap_or_default()[len - self.points.len()..], &mut values);
        values
    }

    /// `fraction` is the start of the fractional part of f over this product, a term for each point.
    fn descend(&self, fraction: &[ModInt<M>], values: &mut Vec<ModInt<M>>) {
        let len = self.points.len();
        if self.halves.is_empty() {
            let remainder = Poly(reversed(&convolve(fraction, &self.product)[..len]));
            return values.extend(self.points.iter().map(|&point| remainder.evaluate(point)));
        }
        let transformed = Transformed::new(fraction, len);
        for ((half, _), (other, others)) in self.halves.iter().zip(self.halves.iter().rev()) {
            half.descend(&transformed.convolve_with(others)[other.points.len()..len], values);
        }
    }

    /// The sum of each point's weight times the factors of all the others.
    fn numerator(&self, weights: &[ModInt<M>]) -> Vec<ModInt<M>> {
        let mut sum = vec![ModInt::default(); weights.len()];
        if let [(left, lefts), (right, rights)] = &self.halves[..] {
            let (first, last) = weights.split_at(left.points.len());
            for part in
                [rights.convolve(&left.numerator(first)), lefts.convolve(&right.numerator(last))]
            {
                sum.iter_mut().zip(part).for_each(|(sum, more)| *sum += more);
            }
            return sum;
        }
        // Here it is the product times the series of the sum of w / (1 - ax).
        let mut powers = weights.to_vec();
        for term in &mut sum {
            *term = powers.iter().sum();
            powers.iter_mut().zip(self.points).for_each(|(power, point)| *power *= point);
        }
        convolve(&sum, &self.product)[..weights.len()].to_vec()
    }
}
