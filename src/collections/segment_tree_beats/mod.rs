//! Segment tree beats (Ji's tree).
//!
//! Lowering 2 9 5 9 to 7 changes only the nines, so the sum falls by 2 times 2. A node that knows
//! its greatest value, how often that occurs and the next greatest can therefore take any bound
//! above the next greatest at once. A lower bound must go on down, but it makes two values equal,
//! which cannot happen often. Raising is the same, with the least values.

mod node;

use std::fmt;
use std::iter::FromIterator;
use std::ops::{Range, RangeBounds};

use self::node::{Change, Node};
use super::bounds;
use super::values::Values;

/// So few values are quicker to go through than to halve.
const BLOCK: usize = 16;

/// Segment tree beats: range chmin, chmax, add and assign, with range sum, minimum and maximum.
///
/// Each value's size must stay below 2^61, and each sum must fit an `i64`. A method panics if its
/// range is backwards or past the end. For beats in any monoid and action, see
/// [`apply_beats`](super::LazySegmentTree::apply_beats).
///
/// ```
/// # use ojkit::contest::*;
/// let mut heights = SegmentTreeBeats::new(vec![2, 9, 5, 9]);
/// heights.chmin(.., 7);
/// heights.add(2.., 1);
/// assert_eq!((heights.sum(..), heights.max(..2)), (23, 7));
/// ```
#[doc(alias = "Ji driver", alias = "SegTreeBeats", alias = "range chmin range sum")]
#[derive(Clone)]
pub struct SegmentTreeBeats {
    nodes: Vec<Node>,
    values: Vec<i64>,
}

impl SegmentTreeBeats {
    /// Holds `values`, in O(len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SegmentTreeBeats::new(1..5).sum(..), 10);
    /// ```
    pub fn new<Kind>(values: impl Values<i64, Kind>) -> SegmentTreeBeats {
        let values = values.into_values();
        let blocks = (values.len() / BLOCK + 1).next_power_of_two();
        let mut tree = SegmentTreeBeats { nodes: vec![Node::of(&[]); 2 * blocks], values };
        tree.build(1, 0..tree.len());
        tree
    }

    /// The number of values, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SegmentTreeBeats::new([3, 1]).len(), 2);
    /// ```
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether it has no value, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(SegmentTreeBeats::default().is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// The values, in O(len log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SegmentTreeBeats::new([3, 1]).to_vec(), [3, 1]);
    /// ```
    pub fn to_vec(&self) -> Vec<i64> {
        let mut copy = self.clone();
        (0..self.len()).map(|index| copy.get(index)).collect()
    }

    /// The value at `index`, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SegmentTreeBeats::new([3, 1]).get(1), 1);
    /// ```
    #[track_caller]
    pub fn get(&mut self, index: usize) -> i64 {
        self.sum(bounds::index(index, self.len())..=index)
    }

    /// Lowers each value in `range` that is above `bound` to it, in amortised O(log² len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut heights = SegmentTreeBeats::new([3, 1]);
    /// heights.chmin(.., 2);
    /// assert_eq!(heights.to_vec(), [2, 1]);
    /// ```
    #[track_caller]
    pub fn chmin(&mut self, range: impl RangeBounds<usize>, bound: i64) {
        self.change(1, 0..self.len(), &bounds::span(range, self.len()), Change::Lower(bound));
    }

    /// Raises each value in `range` that is below `bound` to it, in amortised O(log² len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut heights = SegmentTreeBeats::new([3, 1]);
    /// heights.chmax(.., 2);
    /// assert_eq!(heights.to_vec(), [3, 2]);
    /// ```
    #[track_caller]
    pub fn chmax(&mut self, range: impl RangeBounds<usize>, bound: i64) {
        self.change(1, 0..self.len(), &bounds::span(range, self.len()), Change::Raise(bound));
    }

    /// Adds `amount` to each value in `range`, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut heights = SegmentTreeBeats::new([3, 1]);
    /// heights.add(1.., -4);
    /// assert_eq!(heights.to_vec(), [3, -3]);
    /// ```
    #[track_caller]
    pub fn add(&mut self, range: impl RangeBounds<usize>, amount: i64) {
        self.change(1, 0..self.len(), &bounds::span(range, self.len()), Change::Add(amount));
    }

    /// Sets each value in `range` to `value`, in amortised O(log² len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut heights = SegmentTreeBeats::new([3, 1]);
    /// heights.assign(.., 2);
    /// assert_eq!(heights.to_vec(), [2, 2]);
    /// ```
    #[track_caller]
    pub fn assign(&mut self, range: impl RangeBounds<usize>, value: i64) {
        let range = bounds::span(range, self.len());
        self.chmin(range.clone(), value);
        self.chmax(range, value);
    }

    /// The sum of the values in `range`, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SegmentTreeBeats::new([3, 1, 4]).sum(1..), 5);
    /// ```
    #[track_caller]
    pub fn sum(&mut self, range: impl RangeBounds<usize>) -> i64 {
        let (range, mut sum) = (bounds::span(range, self.len()), 0);
        self.read(1, 0..self.len(), &range, &mut |node| sum += node.sum);
        sum
    }

    /// The least value in `range`, or `i64::MAX` if that is empty, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SegmentTreeBeats::new([3, 1, 4]).min(1..), 1);
    /// ```
    #[track_caller]
    pub fn min(&mut self, range: impl RangeBounds<usize>) -> i64 {
        let (range, mut least) = (bounds::span(range, self.len()), i64::MAX);
        self.read(1, 0..self.len(), &range, &mut |node| least = least.min(node.low.value));
        least
    }

    /// The greatest value in `range`, or `i64::MIN` if that is empty, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SegmentTreeBeats::new([3, 1, 4]).max(..2), 3);
    /// ```
    #[track_caller]
    pub fn max(&mut self, range: impl RangeBounds<usize>) -> i64 {
        let (range, mut most) = (bounds::span(range, self.len()), i64::MIN);
        self.read(1, 0..self.len(), &range, &mut |node| most = most.max(node.high.value));
        most
    }

    fn build(&mut self, node: usize, span: Range<usize>) {
        if span.len() > BLOCK {
            let [left, right] = halves(&span);
            self.build(2 * node, left);
            self.build(2 * node + 1, right);
        }
        self.refold(node, span);
    }

    fn change(&mut self, node: usize, span: Range<usize>, range: &Range<usize>, change: Change) {
        let shared = span.start.max(range.start)..span.end.min(range.end);
        if shared.is_empty() || self.nodes[node].takes(change, span.len(), shared == span) {
            return;
        }
        self.hand_down(node, &span);
        if span.len() > BLOCK {
            let [left, right] = halves(&span);
            self.change(2 * node, left, range, change);
            self.change(2 * node + 1, right, range, change);
        } else {
            let values = self.values[shared].iter_mut();
            match change {
                Change::Add(amount) => values.for_each(|value| *value += amount),
                Change::Lower(bound) => values.for_each(|value| *value = bound.min(*value)),
                Change::Raise(bound) => values.for_each(|value| *value = bound.max(*value)),
            }
        }
        self.refold(node, span);
    }

    fn read(
        &mut self,
        node: usize,
        span: Range<usize>,
        range: &Range<usize>,
        take: &mut impl FnMut(&Node),
    ) {
        let shared = span.start.max(range.start)..span.end.min(range.end);
        if shared == span {
            take(&self.nodes[node]);
        } else if !shared.is_empty() {
            self.hand_down(node, &span);
            if span.len() <= BLOCK {
                return take(&Node::of(&self.values[shared]));
            }
            let [left, right] = halves(&span);
            self.read(2 * node, left, range, take);
            self.read(2 * node + 1, right, range, take);
        }
    }

    #[inline]
    fn hand_down(&mut self, node: usize, span: &Range<usize>) {
        let amount = std::mem::take(&mut self.nodes[node].owed);
        let (low, high) = (self.nodes[node].low.value, self.nodes[node].high.value);
        if span.len() <= BLOCK {
            for value in &mut self.values[span.clone()] {
                *value = (*value + amount).min(high).max(low);
            }
            return;
        }
        for (child, half) in self.nodes[2 * node..].iter_mut().zip(&halves(span)) {
            child.add(amount, half.len());
            child.lower(high);
            child.raise(low);
        }
    }

    #[inline]
    fn refold(&mut self, node: usize, span: Range<usize>) {
        self.nodes[node] = if span.len() <= BLOCK {
            Node::of(&self.values[span])
        } else {
            Node::joined(&self.nodes[2 * node], &self.nodes[2 * node + 1])
        };
    }
}

fn halves(span: &Range<usize>) -> [Range<usize>; 2] {
    let middle = (span.start + span.end) / 2;
    [span.start..middle, middle..span.end]
}

impl FromIterator<i64> for SegmentTreeBeats {
    fn from_iter<I: IntoIterator<Item = i64>>(values: I) -> Self {
        SegmentTreeBeats::new(values.into_iter())
    }
}

impl Default for SegmentTreeBeats {
    fn default() -> Self {
        SegmentTreeBeats::new(Vec::new())
    }
}

impl fmt::Debug for SegmentTreeBeats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_vec().fmt(f)
    }
}
