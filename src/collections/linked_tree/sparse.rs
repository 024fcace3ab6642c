//! The sparse (dynamic) segment tree.
//!
//! A billion zeros are one link. Adding to a range splits only the runs that hold its two ends,
//! thirty of each, and every other run stays whole.

use std::fmt;
use std::ops::RangeBounds;

use super::{Link, Nodes};
use crate::algebra::{Action, Monoid, NoAction};
use crate::collections::bounds;

/// A sparse (dynamic) segment tree: a list of any length, which takes memory only as it changes.
///
/// A change takes O(log len) memory. A method panics if its index or range is past the end.
///
/// ```
/// # use ojkit::contest::*;
/// let mut paint = SparseSegmentTree::lazy(1 << 40, 0u64, Sum, RangeAssign);
/// paint.apply(5..1 << 39, 1);
/// assert_eq!(paint.fold(..100), 95);
/// ```
#[doc(alias = "DynamicSegmentTree", alias = "implicit segment tree")]
#[derive(Clone)]
pub struct SparseSegmentTree<T, M, A: Action<T, M> = NoAction> {
    nodes: Nodes<T, M, A>,
    root: Link<T, A::Change>,
    len: usize,
}

impl<T: Clone, M: Monoid<T>> SparseSegmentTree<T, M> {
    /// Holds `len` copies of `value`, with changes at a point, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SparseSegmentTree::with(1_000_000_000, 2i64, Sum).fold(..), 2_000_000_000);
    /// ```
    pub fn with(len: usize, value: T, monoid: M) -> Self {
        SparseSegmentTree::lazy(len, value, monoid, NoAction)
    }
}

impl<T: Clone, M: Monoid<T>, A: Action<T, M>> SparseSegmentTree<T, M, A> {
    /// Holds `len` copies of `value`, with changes to ranges too, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SparseSegmentTree::lazy(9, 2, Min, RangeAdd).fold(..), 2);
    /// ```
    pub fn lazy(len: usize, value: T, monoid: M, action: A) -> Self {
        let nodes = Nodes::new(len, value, monoid, action, false);
        SparseSegmentTree { root: nodes.untouched(len), nodes, len }
    }

    /// The number of values, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SparseSegmentTree::with(9, 0, Sum).len(), 9);
    /// ```
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no value, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(SparseSegmentTree::with(0, 0, Sum).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The value at `index`, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SparseSegmentTree::with(9, 4, Sum).get(8), 4);
    /// ```
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.fold(bounds::index(index, self.len)..=index)
    }

    /// Replaces the value at `index`, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut tops = SparseSegmentTree::with(1 << 60, 0, Max);
    /// tops.set(1 << 50, 7);
    /// assert_eq!(tops.fold(9..), 7);
    /// ```
    #[doc(alias = "update")]
    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        self.nodes.set(&mut self.root, self.len, index, value);
    }

    /// Gives `change` to each value in `range`, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut sums = SparseSegmentTree::lazy(9, 0, Sum, RangeAdd);
    /// sums.apply(2..5, 10);
    /// assert_eq!(sums.fold(3..), 20);
    /// ```
    #[doc(alias = "apply_range")]
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, change: A::Change) {
        let range = bounds::span(range, self.len);
        self.nodes.update(&mut self.root, self.len, range, &|nodes, link, len| {
            nodes.give(link, len, &change)
        });
    }

    /// The values in `range` combined in order, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SparseSegmentTree::with(9, 4, Sum).fold(2..5), 12);
    /// ```
    #[doc(alias = "prod", alias = "query")]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        self.nodes.fold(&self.root, self.len, bounds::span(range, self.len))
    }

    /// The greatest `end` for which `holds(fold(start..end))`, in O(log len).
    ///
    /// Once `holds` fails it must fail for every longer range. Panics if it fails for the identity.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SparseSegmentTree::with(99, 4, Sum).max_right(1, |sum| sum < 10), 3);
    /// ```
    #[track_caller]
    pub fn max_right(&self, start: usize, holds: impl FnMut(T) -> bool) -> usize {
        self.nodes.max_right(&self.root, self.len, start, holds)
    }
}

/// Its length and its whole fold, as its values may be too many.
impl<T: fmt::Debug, M, A: Action<T, M>> fmt::Debug for SparseSegmentTree<T, M, A> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} values that fold to {:?}", self.len, self.root.fold)
    }
}
