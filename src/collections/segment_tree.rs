//! A segment tree over any monoid.
//!
//! Over a b c d, keep ab, cd and abcd too. Changing b changes only ab and abcd, and any range is
//! a few of the stored pieces: bcd is b and cd.

use std::ops::{Range, RangeBounds};

use super::{bounds, heap_layout};

/// A list with changes at a point, and folds of ranges by any associative operation.
///
/// To keep one in a struct or pass it on, state the type `SegmentTree<T>` where it is made, with a
/// function or a closure that captures nothing.
///
/// ```
/// # use ojkit::prelude::*;
/// let mut least = SegmentTree::new(vec![3, 1, 4, 1], i32::MAX, i32::min);
/// least.set(1, 5);
/// assert_eq!(least.fold(..3), 3);
///
/// let sums: SegmentTree<u64> = SegmentTree::new(vec![2, 7], 0, |a, b| a + b);
/// assert_eq!(sums.fold(..), 9);
/// ```
#[derive(Clone)]
pub struct SegmentTree<T, Combine = fn(T, T) -> T> {
    /// Node 0 holds the identity.
    nodes: Vec<T>,
    len: usize,
    combine: Combine,
}

impl<T: Clone, Combine: Fn(T, T) -> T> SegmentTree<T, Combine> {
    /// Holds `values`, in O(len).
    ///
    /// `combine(left, right)` must be associative, and `identity` must change nothing on either
    /// side of it. It need not commute.
    ///
    /// ```
    /// # use ojkit::prelude::*;
    /// let words = vec!["to".to_string(), "get".into(), "her".into()];
    /// assert_eq!(SegmentTree::new(words, String::new(), |a, b| a + &b).fold(..), "together");
    /// ```
    pub fn new(values: Vec<T>, identity: T, combine: Combine) -> Self {
        let len = values.len();
        SegmentTree {
            nodes: heap_layout::build(values.into_iter(), identity, &combine),
            len,
            combine,
        }
    }

    /// The value at `index`, in O(1). Panics if that is past the end.
    ///
    /// ```
    /// # use ojkit::prelude::*;
    /// assert_eq!(SegmentTree::new(vec![3, 1, 4], 0, u8::max).get(1), 1);
    /// ```
    #[inline]
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.node(self.leaves() + bounds::index(index, self.len))
    }

    /// Replaces the value at `index`, in O(log len). Panics if that is past the end.
    ///
    /// ```
    /// # let mut tree = ojkit::collections::SegmentTree::new(vec![3, 1, 4], 0, u8::max);
    /// tree.set(1, 9);
    /// assert_eq!(tree.fold(..), 9);
    /// ```
    #[inline]
    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        let mut node = self.leaves() + bounds::index(index, self.len);
        self.nodes[node] = value;
        while node > 1 {
            node /= 2;
            self.nodes[node] = (self.combine)(self.node(2 * node), self.node(2 * node + 1));
        }
    }

    /// The values in `range` combined in order, or the identity if it is empty.
    ///
    /// Takes O(log len). Panics if `range` is backwards or past the end.
    ///
    /// ```
    /// # use ojkit::prelude::*;
    /// assert_eq!(SegmentTree::new(vec![3, 1, 4], 0, u8::max).fold(..2), 3);
    /// ```
    #[inline]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        let (range, leaves) = (bounds::span(range, self.len), self.leaves());
        let (from_start, from_end) = heap_layout::cover(leaves + range.start..leaves + range.end);
        let combine = &self.combine;
        let left = from_start.fold(self.node(0), |left, (node, _)| combine(left, self.node(node)));
        let right = from_end.fold(self.node(0), |right, (node, _)| combine(self.node(node), right));
        combine(left, right)
    }

    /// The greatest `end` for which `holds(fold(start..end))`, in O(log len).
    ///
    /// Once `holds` fails it must fail for every longer range. Panics if it fails for the
    /// identity, or if `start` is above `len`.
    ///
    /// ```
    /// let tree = ojkit::collections::SegmentTree::new(vec![3, 1, 4, 1], 0, u8::max);
    /// assert_eq!(tree.max_right(0, |tallest| tallest < 4), 2);
    /// ```
    #[track_caller]
    pub fn max_right(&self, start: usize, holds: impl FnMut(T) -> bool) -> usize {
        bounds::span(start.., self.len);
        let mut taken = heap_layout::Taken::new(self.node(0), holds);
        let take = |node| taken.extend(|left| (self.combine)(left, self.node(node)));
        heap_layout::reach_right(self.leaves(), start, take).min(self.len)
    }

    /// The least `start` for which `holds(fold(start..end))`, in O(log len).
    ///
    /// Once `holds` fails it must fail for every longer range. Panics if it fails for the
    /// identity, or if `end` is above `len`.
    ///
    /// ```
    /// let tree = ojkit::collections::SegmentTree::new(vec![3, 1, 4, 1], 0, u8::max);
    /// assert_eq!(tree.min_left(4, |tallest| tallest < 4), 3);
    /// ```
    #[track_caller]
    pub fn min_left(&self, end: usize, holds: impl FnMut(T) -> bool) -> usize {
        bounds::span(..end, self.len);
        let mut taken = heap_layout::Taken::new(self.node(0), holds);
        let take = |node| taken.extend(|right| (self.combine)(self.node(node), right));
        heap_layout::reach_left(self.leaves(), end, take)
    }

    /// Starts to load what an operation on `range` will need, in O(1); for a point, give `at..at`.
    ///
    /// It changes nothing and never panics. See [`Input::lookahead`](crate::io::Input::lookahead).
    ///
    /// ```
    /// # use ojkit::prelude::*;
    /// let tree = SegmentTree::new(vec![3, 1, 4], 0, u8::max);
    /// tree.prefetch(1..2);
    /// assert_eq!(tree.fold(1..2), 1);
    /// ```
    #[inline]
    pub fn prefetch(&self, range: Range<usize>) {
        heap_layout::prefetch_ends(&self.nodes, self.leaves(), &range, 6);
    }

    #[inline]
    fn node(&self, node: usize) -> T {
        self.nodes[node].clone()
    }

    #[inline]
    fn leaves(&self) -> usize {
        self.nodes.len() / 2
    }
}
