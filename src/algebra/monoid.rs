//! What can be folded.
//!
//! (3 + 1) + 4 is 3 + (1 + 4), so a structure may keep the sum of any run and join the runs later.
//! That is all that it asks of an operation. With 0 for the empty run, it is a monoid.

use std::fmt;

/// A semigroup: an associative operation on `T`, which need not commute. Any `Fn(T, T) -> T` is one.
///
/// ```
/// use ojkit::algebra::{Max, Semigroup};
///
/// assert_eq!((Max.combine(&3, &4), u8::min.combine(&3, &4)), (4, 3));
/// ```
pub trait Semigroup<T> {
    /// The fold of a run whose halves fold to `left` and `right`.
    #[doc(alias = "op", alias = "binary_operation", alias = "merge")]
    fn combine(&self, left: &T, right: &T) -> T;
}

impl<T: Clone, F: Fn(T, T) -> T> Semigroup<T> for F {
    #[inline(always)]
    fn combine(&self, left: &T, right: &T) -> T {
        self(left.clone(), right.clone())
    }
}

/// A monoid: a [`Semigroup`] with a value for the empty run.
///
/// ```
/// use ojkit::contest::*;
///
/// /// The sum of a run, and the greatest sum of a prefix of it.
/// struct BestPrefix;
///
/// impl Semigroup<(i64, i64)> for BestPrefix {
///     fn combine(&self, left: &(i64, i64), right: &(i64, i64)) -> (i64, i64) {
///         (left.0 + right.0, left.1.max(left.0 + right.1))
///     }
/// }
/// impl Monoid<(i64, i64)> for BestPrefix {
///     fn identity(&self) -> (i64, i64) { (0, 0) }
/// }
///
/// let tree = SegmentTree::with([2, -1, 3, -9].map(|x| (x, x.max(0))), BestPrefix);
/// assert_eq!(tree.fold(..).1, 4);
/// ```
pub trait Monoid<T>: Semigroup<T> {
    /// What changes nothing on either side of `combine`.
    #[doc(alias = "e", alias = "unit")]
    fn identity(&self) -> T;

    /// Whether the order of the values never matters. If it says so, a structure that reverses
    /// keeps one fold of each run instead of two.
    fn commutes(&self) -> bool {
        false
    }

    /// The fold of `count` copies of `value`, in O(log count) steps unless the monoid knows better.
    #[doc(alias = "pow")]
    fn power(&self, value: &T, count: usize) -> T {
        let mut fold = self.identity();
        for bit in (0..usize::BITS - count.leading_zeros()).rev() {
            fold = self.combine(&fold, &fold);
            if count >> bit & 1 == 1 {
                fold = self.combine(&fold, value);
            }
        }
        fold
    }
}

/// A [`Monoid`] from its identity and a closure, in O(1).
///
/// The closure is given clones. For values that are dear to clone, implement the traits instead.
///
/// ```
/// use ojkit::contest::*;
///
/// let joined = monoid(String::new(), |left, right| left + &right);
/// let mut word = LazySegmentTree::with(vec!["a".to_string(); 4], joined, RangeAssign);
/// word.apply(1..3, "b".to_string());
/// assert_eq!(word.fold(..), "abba");
/// ```
pub fn monoid<T: Clone, F: Fn(T, T) -> T>(identity: T, combine: F) -> FnMonoid<T, F> {
    FnMonoid { identity, combine }
}

/// What [`monoid`] gives.
///
/// ```
/// use ojkit::algebra::{FnMonoid, Monoid, monoid};
///
/// let last_digit: FnMonoid<u32> = monoid(1, |a, b| a * b % 10);
/// assert_eq!(last_digit.power(&2, 10), 4);
/// ```
#[derive(Clone, Copy)]
pub struct FnMonoid<T, F = fn(T, T) -> T> {
    identity: T,
    combine: F,
}

impl<T, F: Semigroup<T>> Semigroup<T> for FnMonoid<T, F> {
    #[inline(always)]
    fn combine(&self, left: &T, right: &T) -> T {
        self.combine.combine(left, right)
    }
}

impl<T: Clone, F: Semigroup<T>> Monoid<T> for FnMonoid<T, F> {
    fn identity(&self) -> T {
        self.identity.clone()
    }
}

impl<T: fmt::Debug, F> fmt::Debug for FnMonoid<T, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("FnMonoid").field("identity", &self.identity).finish_non_exhaustive()
    }
}
