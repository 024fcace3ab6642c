//! Segment tree beats, in any monoid and action.
//!
//! The sum of 3 8 2 does not tell what it becomes when each is taken modulo 5. But their maximum
//! tells which halves have nothing to change, and a value that does change is at least halved. So
//! a walk that goes down only where it must is quick on average.

use std::ops::{Range, RangeBounds};

use super::LazySegmentTree;
use super::constructors::Rules;
use crate::algebra::Semigroup;
use crate::collections::bounds;

/// What [`apply_beats`](LazySegmentTree::apply_beats) is to do with a run of values.
///
/// ```
/// # use ojkit::contest::*;
/// let mut tops = LazySegmentTree::with(vec![3, 8], Max, RangeAdd);
/// tops.apply_beats(.., |_, len| if len > 1 { Beat::Split } else { Beat::Apply(1) });
/// assert_eq!(tops.to_vec(), [4, 9]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat<Change> {
    /// Leave it as it is: the break condition.
    Skip,
    /// Give each of its values this change: the tag condition.
    Apply(Change),
    /// Ask again about each half.
    Split,
}

impl<T, Change, Combine, Apply, Compose> LazySegmentTree<T, Change, Combine, Apply, Compose>
where
    T: Clone,
    Change: Clone,
    Combine: Semigroup<T>,
    (Apply, Compose): Rules<T, Change, Combine>,
{
    /// Segment tree beats: asks `decide(fold, len)` about runs that cover `range`, from the left.
    ///
    /// Takes O(log len), and O(1) more for each split. Panics if `range` is backwards or past the
    /// end, or if a single value is to be split.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut tree = LazySegmentTree::with([3, 8, 2].map(|x| (x, x)), Pair(Sum, Max), RangeAdd);
    /// tree.apply_beats(.., |&(_, top), len| match len {
    ///     _ if top < 5 => Beat::Skip,
    ///     1 => Beat::Apply(top % 5 - top),
    ///     _ => Beat::Split,
    /// });
    /// assert_eq!(tree.fold(..), (8, 3));
    /// ```
    #[doc(alias = "range modulo", alias = "range sqrt")]
    #[track_caller]
    pub fn apply_beats(
        &mut self,
        range: impl RangeBounds<usize>,
        mut decide: impl FnMut(&T, usize) -> Beat<Change>,
    ) {
        self.beat(1, self.leaves(), bounds::span(range, self.len), &mut decide);
    }

    /// `range` counts from the first of the node's `width` values.
    #[track_caller]
    fn beat(
        &mut self,
        node: usize,
        width: usize,
        range: Range<usize>,
        decide: &mut impl FnMut(&T, usize) -> Beat<Change>,
    ) {
        if range.is_empty() {
            return;
        } else if range.len() == width {
            match decide(self.node(node), width) {
                Beat::Skip => return,
                Beat::Apply(change) => return self.give(node, width, &change),
                Beat::Split => assert!(width > 1, "a single value cannot be split"),
            }
        }
        if let Some(change) = self.nodes[node].1.take() {
            self.give(2 * node, width / 2, &change);
            self.give(2 * node + 1, width / 2, &change);
        }
        let [left, right] = bounds::cut(range, width / 2);
        self.beat(2 * node, width / 2, left, decide);
        self.beat(2 * node + 1, width / 2, right, decide);
        self.refold(node);
    }
}
