//! Distinct values in order, numbered from 0.

use std::borrow::Borrow;
use std::iter::FromIterator;
use std::ops::{Deref, Range, RangeBounds};

use super::Sorting;
use super::sorting::{comparable, compare};
use crate::collections::bounds;

/// Coordinate compression that can be asked both ways: from a value to its rank, and back.
///
/// It is also the slice of its distinct values in order, so `[rank]`, `len` and `iter` work.
///
/// ```
/// use ojkit::lists::Coordinates;
///
/// let salaries = Coordinates::new(&[900, 300, 900, 500]);
/// assert_eq!((salaries.len(), salaries.rank(500), salaries[2]), (3, 1, 900));
/// ```
#[doc(alias = "Compress", alias = "Compressor", alias = "CoordinateCompression")]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coordinates<T>(Vec<T>);

impl<T: PartialOrd> Coordinates<T> {
    /// Numbers the distinct ones of `values`, in O(len log len). Panics on a NaN.
    ///
    /// ```
    /// assert_eq!(ojkit::lists::Coordinates::new(&[7, 2, 7])[..], [2, 7]);
    /// ```
    #[track_caller]
    pub fn new(values: &[T]) -> Coordinates<T>
    where
        T: Clone,
    {
        Coordinates::from(values.to_vec())
    }

    /// The rank of `value`: how many distinct values are less, in O(log len). It need not be one.
    ///
    /// ```
    /// let places = ojkit::lists::Coordinates::new(&[7, 2, 7]);
    /// assert_eq!((places.rank(7), places.rank(&8)), (1, 2));
    /// ```
    #[inline]
    pub fn rank(&self, value: impl Borrow<T>) -> usize {
        self.0.lower_bound(value)
    }

    /// The rank of `value` if it is one of the values, in O(log len).
    ///
    /// ```
    /// let places = ojkit::lists::Coordinates::new(&[7, 2, 7]);
    /// assert_eq!((places.index_of(7), places.index_of(3)), (Some(1), None));
    /// ```
    #[inline]
    pub fn index_of(&self, value: impl Borrow<T>) -> Option<usize> {
        let value: &T = value.borrow();
        Some(self.rank(value)).filter(|&rank| self.0.get(rank) == Some(value))
    }

    /// The ranks of the values that lie in `range`, in O(log len). A backwards range has none.
    ///
    /// ```
    /// assert_eq!(ojkit::lists::Coordinates::new(&[10, 20, 30]).ranks_in(15..=30), 1..3);
    /// ```
    #[inline]
    pub fn ranks_in(&self, range: impl RangeBounds<T>) -> Range<usize> {
        bounds::within(&self.0, range)
    }
}

impl<T: PartialOrd> From<Vec<T>> for Coordinates<T> {
    #[track_caller]
    fn from(mut values: Vec<T>) -> Coordinates<T> {
        comparable(&values);
        values.sort_unstable_by(compare);
        values.dedup();
        Coordinates(values)
    }
}

impl<T: PartialOrd> FromIterator<T> for Coordinates<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Coordinates<T> {
        Coordinates::from(Vec::from_iter(values))
    }
}

impl<T> Deref for Coordinates<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<'a, T> IntoIterator for &'a Coordinates<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}
