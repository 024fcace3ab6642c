//! The quotients of one number.
//!
//! 10 over 1 to 10, rounded down, is 10 5 3 2 2 1 1 1 1 1. Either the divisor or the quotient is at
//! most √10, so there are few different ones, and each is that of a range of divisors.

use std::ops::RangeInclusive;

use crate::num::square_root;

/// Each different `n / d`, falling, with the range of the d that give it. There are O(√n), each in O(1).
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(quotients(5).collect::<Vec<_>>(), [(5, 1..=1), (2, 2..=2), (1, 3..=5)]);
/// ```
#[doc(alias = "floor blocks", alias = "harmonic lemma", alias = "enumerate quotients")]
pub fn quotients(
    n: u64,
) -> impl DoubleEndedIterator<Item = (u64, RangeInclusive<u64>)> + ExactSizeIterator + Clone {
    let root = square_root(n);
    let count = root + n / (root + 1);
    (0..count as usize).map(move |at| match at as u64 {
        at if at < root => (n / (at + 1), at + 1..=at + 1),
        at => (count - at, n / (count - at + 1) + 1..=n / (count - at)),
    })
}
