//! A segment tree whose changes cover whole ranges.
//!
//! To add 5 to all of a b c d, add 20 to their stored sum and note that their parts are owed a 5.
//! A later change that splits the range hands the note down to both halves first. A fold hands
//! nothing down: it climbs from its two ends, and applies each note that it passes to what it has
//! gathered so far.

mod search;

use std::ops::{Range, RangeBounds};

use super::bounds;
use super::heap_layout::{self, highest_bit};

/// A list with changes to whole ranges, and folds of ranges by any associative operation.
///
/// To keep one in a struct or pass it on, state the type `LazySegmentTree<T, Change>` where it is
/// made, with functions or closures that capture nothing.
///
/// ```
/// # use ojkit::prelude::*;
/// let mut sums = LazySegmentTree::new(
///     vec![3, 1, 4, 1],
///     0,
///     |left, right| left + right,
///     |sum, added: i64, len| sum + added * len as i64,
///     |earlier, later| earlier + later,
/// );
/// sums.apply(1..3, 10);
/// assert_eq!(sums.fold(..2), 14);
/// ```
#[derive(Clone)]
pub struct LazySegmentTree<
    T,
    Change,
    Combine = fn(T, T) -> T,
    Apply = fn(T, Change, usize) -> T,
    Compose = fn(Change, Change) -> Change,
> {
    /// Each fold, with what it has had and its children have not. Node 0 holds the identity.
    nodes: Vec<(T, Option<Change>)>,
    len: usize,
    combine: Combine,
    apply: Apply,
    compose: Compose,
}

impl<T, Change, Combine, Apply, Compose> LazySegmentTree<T, Change, Combine, Apply, Compose>
where
    T: Clone,
    Change: Clone,
    Combine: Fn(T, T) -> T,
    Apply: Fn(T, Change, usize) -> T,
    Compose: Fn(Change, Change) -> Change,
{
    /// Holds `values`, in O(len).
    ///
    /// - `combine(left, right)` is associative, and `identity` changes nothing on either side.
    /// - `apply(fold, change, len)` is what the fold of `len` values becomes when each of them has
    ///   `change`. `len` is never 0.
    /// - `compose(earlier, later)` is the one change that does both.
    ///
    /// ```
    /// # use ojkit::prelude::*;
    /// // Assign to a range, and find the greatest of a range.
    /// let mut tree = LazySegmentTree::new(vec![3, 1, 4], 0, u8::max, |_, new, _| new, |_, new| new);
    /// tree.apply(1.., 2);
    /// assert_eq!(tree.fold(..), 3);
    /// ```
    pub fn new(
        values: Vec<T>,
        identity: T,
        combine: Combine,
        apply: Apply,
        compose: Compose,
    ) -> Self {
        let len = values.len();
        let leaves = values.into_iter().map(|value| (value, None));
        let nodes = heap_layout::build(leaves, (identity, None), |a, b| (combine(a.0, b.0), None));
        LazySegmentTree { nodes, len, combine, apply, compose }
    }

    /// The value at `index`, in O(log len). Panics if that is past the end.
    ///
    /// ```
    /// # let mut tree = ojkit::collections::LazySegmentTree::new(vec![3, 1, 4], 0, u8::max, |_, new, _| new, |_, new| new);
    /// tree.apply(.., 7);
    /// assert_eq!(tree.get(1), 7);
    /// ```
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.fold(bounds::index(index, self.len)..=index)
    }

    /// Replaces the value at `index`, in O(log len). Panics if that is past the end.
    ///
    /// ```
    /// # let mut tree = ojkit::collections::LazySegmentTree::new(vec![3, 1, 4], 0, u8::max, |_, new, _| new, |_, new| new);
    /// tree.set(1, 9);
    /// assert_eq!(tree.fold(..), 9);
    /// ```
    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        let leaf = self.leaves() + bounds::index(index, self.len);
        self.settle_path(leaf, self.height());
        self.nodes[leaf].0 = value;
        (1..=self.height()).for_each(|height| self.refold(leaf >> height));
    }

    /// Gives `change` to each value in `range`, in O(log len).
    ///
    /// Panics if `range` is backwards or past the end.
    ///
    /// ```
    /// # let mut tree = ojkit::collections::LazySegmentTree::new(vec![3, 1, 4], 0, u8::max, |_, new, _| new, |_, new| new);
    /// tree.apply(..2, 5);
    /// assert_eq!(tree.fold(1..), 5);
    /// ```
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, change: Change) {
        let range = bounds::span(range, self.len);
        if range.is_empty() {
            return;
        }
        let (first, last) = (self.leaves() + range.start, self.leaves() + range.end - 1);
        let fork = highest_bit(first ^ last);
        self.settle_path(first, self.height());
        self.give(first, 1, change.clone());
        if first < last {
            self.settle_path(last, fork);
            self.give(last, 1, change.clone());
            let (from_start, from_end) = heap_layout::cover(first + 1..last);
            from_start.for_each(|(node, width)| self.give(node, width, change.clone()));
            from_end.for_each(|(node, width)| self.give(node, width, change.clone()));
        }
        for height in 1..fork + 1 {
            self.refold(first >> height);
            self.refold(last >> height);
        }
        (fork + 1..self.height() + 1).for_each(|height| self.refold(first >> height));
    }

    /// The values in `range` combined in order, or the identity if it is empty.
    ///
    /// Takes O(log len). Panics if `range` is backwards or past the end.
    ///
    /// ```
    /// # let tree = ojkit::collections::LazySegmentTree::new(vec![3, 1, 4], 0, u8::max, |_, new, _| new, |_, new| new);
    /// assert_eq!(tree.fold(..2), 3);
    /// ```
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        let range = bounds::span(range, self.len);
        if range.is_empty() {
            return self.node(0);
        }
        let (mut first, mut last) = (self.leaves() + range.start, self.leaves() + range.end - 1);
        let mut fold = self.node(first);
        if first < last {
            let (mut right, mut width) = (self.node(last), 1);
            while first / 2 < last / 2 {
                // A sibling outside the range is read as node 0, which spares a random branch.
                fold = (self.combine)(fold, self.node((first + 1) * (!first & 1)));
                right = (self.combine)(self.node((last - 1) * (last & 1)), right);
                first /= 2;
                last /= 2;
                width *= 2;
                fold = self.with_owed(first, fold, width - (range.start & (width - 1)));
                right = self.with_owed(last, right, 1 + ((range.end - 1) & (width - 1)));
            }
            fold = (self.combine)(fold, right);
        }
        while first > 1 {
            first /= 2;
            fold = self.with_owed(first, fold, range.len());
        }
        fold
    }

    /// Starts to load what an operation on `range` will need, in O(1); for a point, give `at..at`.
    ///
    /// It changes nothing and never panics. See [`Input::lookahead`](crate::io::Input::lookahead).
    ///
    /// ```
    /// # use ojkit::prelude::*;
    /// let mut tree = LazySegmentTree::new(vec![3, 1], 0, u8::max, |_, new, _| new, |_, new| new);
    /// tree.prefetch(1..2);
    /// assert_eq!(tree.fold(1..2), 1);
    /// ```
    #[inline]
    pub fn prefetch(&self, range: Range<usize>) {
        heap_layout::prefetch_ends(&self.nodes, self.leaves(), &range, 7);
    }

    /// Hands down all that is owed to `leaf` by its ancestors, up to the one at height `top`.
    ///
    /// The debt is carried along the path, whose inner nodes are left for the caller to refold.
    #[inline]
    fn settle_path(&mut self, leaf: usize, top: u32) {
        let mut carried: Option<Change> = None;
        for height in (0..top).rev() {
            let node = leaf >> height;
            carried = match (self.nodes[node / 2].1.take(), carried) {
                (Some(earlier), Some(later)) => Some((self.compose)(earlier, later)),
                (earlier, later) => earlier.or(later),
            };
            if let Some(change) = &carried {
                self.give(node ^ 1, 1 << height, change.clone());
            }
        }
        if let Some(change) = carried {
            self.give(leaf, 1, change);
        }
    }

    #[inline(always)]
    fn give(&mut self, node: usize, width: usize, change: Change) {
        let (fold, owed) = &mut self.nodes[node];
        *fold = (self.apply)(fold.clone(), change.clone(), width);
        if width > 1 {
            *owed = Some(match owed.take() {
                Some(earlier) => (self.compose)(earlier, change),
                None => change,
            });
        }
    }

    /// The `fold` of `len` values below `node`, with what `node` owes them.
    #[inline(always)]
    fn with_owed(&self, node: usize, fold: T, len: usize) -> T {
        match &self.nodes[node].1 {
            Some(change) => (self.apply)(fold, change.clone(), len),
            None => fold,
        }
    }

    #[inline(always)]
    fn refold(&mut self, node: usize) {
        self.nodes[node].0 = (self.combine)(self.node(2 * node), self.node(2 * node + 1));
    }

    #[inline]
    fn node(&self, node: usize) -> T {
        self.nodes[node].0.clone()
    }

    #[inline]
    fn leaves(&self) -> usize {
        self.nodes.len() / 2
    }

    #[inline]
    fn height(&self) -> u32 {
        self.leaves().trailing_zeros()
    }
}
