//! Sums of ranges of a list that does not change.
//!
//! 3 1 4 1 is kept as its running totals 0 3 4 8 9, and the sum of `1..3` is 8 - 3.

use std::ops::{Add, Range, RangeBounds, Sub};

use super::bounds;
use crate::cpu::prefetch_far;

/// Range sums of fixed values. `T::default()` must be zero, and every range's sum must fit `T`.
/// A sum is a difference of two prefixes, so with floats it is only as exact as those are.
///
/// ```
/// # use ojkit::prelude::*;
/// assert_eq!(PrefixSums::new(vec![3, 1, 4, 1]).sum(1..3), 5);
/// ```
#[derive(Clone, Debug)]
pub struct PrefixSums<T> {
    before: Vec<T>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> PrefixSums<T> {
    /// Takes O(len), and reuses the memory of `values`.
    ///
    /// ```
    /// assert_eq!(ojkit::collections::PrefixSums::new(vec![0.5, 2.0]).sum(..), 2.5);
    /// ```
    pub fn new(mut values: Vec<T>) -> PrefixSums<T> {
        let mut total = T::default();
        for value in &mut values {
            total = total + std::mem::replace(value, total);
        }
        values.reserve_exact(1);
        values.push(total);
        PrefixSums { before: values }
    }

    /// The sum of the values in `range`, in O(1). Panics if it is backwards or past the end.
    ///
    /// ```
    /// assert_eq!(ojkit::collections::PrefixSums::new(vec![3, 1, 4]).sum(1..=2), 5);
    /// ```
    #[inline]
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> T {
        let range = bounds::span(range, self.before.len() - 1);
        self.before[range.end] - self.before[range.start]
    }

    /// Starts to load what an operation on `range` will need, in O(1).
    ///
    /// It changes nothing and never panics. See [`Input::lookahead`](crate::io::Input::lookahead).
    ///
    /// ```
    /// # use ojkit::prelude::*;
    /// let sums = PrefixSums::new(vec![3, 1, 4]);
    /// sums.prefetch(1..2);
    /// assert_eq!(sums.sum(1..2), 1);
    /// ```
    #[inline]
    pub fn prefetch(&self, range: Range<usize>) {
        prefetch_far(&self.before, range.start);
        prefetch_far(&self.before, range.end);
    }
}
