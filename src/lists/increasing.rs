//! LIS: the longest increasing subsequence, by patience sorting.
//!
//! After 3 7 1, the least value that ends a subsequence of one is 1, and of two, 7. Those least
//! ends rise with the length, so a search tells which of them the next value can follow: a 5
//! follows the 1, and replaces the 7.

use super::sorting::comparable;
use crate::collections::bounds;

/// LIS: the indices of a longest strictly increasing subsequence, in O(len log len).
///
/// For a decreasing one, give `Reverse(value)`. Panics on a NaN.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(longest_increasing(&[3, 7, 1, 5, 5, 9]), [2, 4, 5]);
/// ```
#[doc(alias = "LIS", alias = "longest_increasing_subsequence")]
#[track_caller]
pub fn longest_increasing<T: PartialOrd + Clone>(values: &[T]) -> Vec<usize> {
    longest_chain(&lengths(values, T::lt))
}

/// The indices of a longest subsequence that never falls, in O(len log len). Panics on a NaN.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(longest_non_decreasing(&[3, 7, 1, 5, 5, 9]), [2, 3, 4, 5]);
/// ```
#[doc(alias = "LNDS", alias = "weak LIS")]
#[track_caller]
pub fn longest_non_decreasing<T: PartialOrd + Clone>(values: &[T]) -> Vec<usize> {
    longest_chain(&lengths(values, T::le))
}

/// The length of the longest strictly increasing subsequence that ends at each value.
///
/// Takes O(len log len). Panics on a NaN.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(increasing_lengths(&[3, 7, 1, 5]), [1, 2, 1, 2]);
/// ```
#[track_caller]
pub fn increasing_lengths<T: PartialOrd + Clone>(values: &[T]) -> Vec<usize> {
    lengths(values, T::lt).iter().map(|&length| length as usize).collect()
}

#[track_caller]
fn lengths<T: PartialOrd + Clone>(values: &[T], precedes: impl Fn(&T, &T) -> bool) -> Vec<u32> {
    bounds::compact(comparable(values).len());
    let mut least_ends: Vec<T> = Vec::new();
    let length = |value: &T| {
        if least_ends.last().map_or(true, |end| precedes(end, value)) {
            least_ends.push(value.clone());
            return least_ends.len() as u32;
        }
        let before = least_ends.partition_point(|end| precedes(end, value));
        least_ends[before] = value.clone();
        before as u32 + 1
    };
    values.iter().map(length).collect()
}

/// Before any value, the last with a length of one less is the least such, so it can precede it.
fn longest_chain(lengths: &[u32]) -> Vec<usize> {
    let mut wanted = lengths.iter().max().map_or(0, |&most| most as usize);
    let mut chain = vec![0; wanted];
    for (at, &length) in lengths.iter().enumerate().rev() {
        if length as usize == wanted {
            wanted -= 1;
            chain[wanted] = at;
        }
    }
    chain
}
