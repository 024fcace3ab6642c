//! Sums over rectangles of scattered points.
//!
//! Sort the points by x, and make a wavelet matrix of their ys. The points of a range of xs that
//! are below some y are then one run in each of a few levels, and a Fenwick tree sums each run.

use std::fmt;
use std::ops::{Add, RangeBounds, Sub};

use super::{Level, compress, runs_below};
use crate::collections::{Fenwick, bounds};

/// Point add, rectangle sum, on points whose places are known from the start.
///
/// Give a point that comes later a weight of 0. It takes O(len log len) memory.
/// `T::default()` must be zero.
///
/// ```
/// # use ojkit::contest::*;
/// let mut stars = RectangleSums::new(&[(0, 0, 1), (5, 900, 20), (7, 3, 0)]);
/// stars.add((7, 3), 300);
/// assert_eq!(stars.sum(1..10, ..=900), 320);
/// ```
#[doc(alias = "offline Fenwick 2D", alias = "sparse BIT 2D", alias = "range tree")]
#[derive(Clone)]
pub struct RectangleSums<T> {
    /// The points in order, and the distinct ys.
    xs: Vec<i64>,
    y_ranks: Vec<u32>,
    ys: Vec<i64>,
    levels: Vec<Level>,
    /// At each level, the weights of the points whose bit is 0.
    weights: Vec<Fenwick<T>>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> RectangleSums<T> {
    /// Holds `points`, each `(x, y, weight)`, in O(len log len). Several may have one place.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(RectangleSums::new(&[(1, 1, 2), (1, 1, 3)]).sum(.., ..), 5);
    /// ```
    #[track_caller]
    pub fn new(points: &[(i64, i64, T)]) -> RectangleSums<T> {
        let mut points = points[..bounds::compact(points.len())].to_vec();
        points.sort_unstable_by_key(|point| (point.0, point.1));
        let (ys, y_ranks) = compress(points.iter().map(|point| point.1));
        let items = y_ranks.iter().zip(&points).map(|(&rank, point)| (rank, point.2)).collect();
        let mut weights = Vec::new();
        let keep = |small: &[(u32, T)]| weights.push(small.iter().map(|item| item.1).collect());
        let levels = Level::all(items, ys.len(), |item| item.0, keep);
        let xs = points.iter().map(|point| point.0).collect();
        RectangleSums { xs, y_ranks, ys, levels, weights }
    }

    /// The number of points, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(RectangleSums::new(&[(1, 1, 2)]).len(), 1);
    /// ```
    pub fn len(&self) -> usize {
        self.xs.len()
    }

    /// Whether it has no point, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(RectangleSums::<i64>::new(&[]).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.xs.is_empty()
    }

    /// Adds `amount` to the weight at `(x, y)`, in O(log² len). Panics unless a point is there.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut stars = RectangleSums::new(&[(1, 2, 0)]);
    /// stars.add((1, 2), -4);
    /// assert_eq!(stars.sum(1..2, 2..3), -4);
    /// ```
    #[track_caller]
    pub fn add(&mut self, (x, y): (i64, i64), amount: T) {
        let column = bounds::within(&self.xs, x..=x);
        let found =
            self.y_ranks[column.clone()].binary_search_by_key(&y, |&at| self.ys[at as usize]);
        assert!(found.is_ok(), "no point was given at ({}, {})", x, y);
        let mut at = column.start + found.unwrap_or(0);
        for (level, weights) in self.levels.iter().zip(&mut self.weights) {
            let (small, large) = level.split(&(at..at + 1));
            at = if small.is_empty() { large.start } else { small.start };
            if !small.is_empty() {
                weights.add(at, amount);
            }
        }
    }

    /// The total weight of the points whose x is in `xs` and whose y is in `ys`, in O(log² len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(RectangleSums::new(&[(1, 2, 10), (3, 4, 7)]).sum(0..9, 3..), 7);
    /// ```
    pub fn sum(&self, xs: impl RangeBounds<i64>, ys: impl RangeBounds<i64>) -> T {
        let (range, ranks) = (bounds::within(&self.xs, xs), bounds::within(&self.ys, ys));
        let below = |rank| {
            let mut sum = T::default();
            let take = |depth: usize, run| sum = sum + self.weights[depth].sum(run);
            runs_below(&self.levels, range.clone(), rank, take);
            sum
        };
        below(ranks.end) - below(ranks.start)
    }
}

/// Each place with its weight.
impl<T: Copy + Default + Add<Output = T> + Sub<Output = T> + fmt::Debug> fmt::Debug
    for RectangleSums<T>
{
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ys = self.y_ranks.iter().map(|&rank| self.ys[rank as usize]);
        let mut places: Vec<(i64, i64)> = self.xs.iter().copied().zip(ys).collect();
        places.dedup();
        f.debug_map()
            .entries(places.iter().map(|&(x, y)| ((x, y), self.sum(x..=x, y..=y))))
            .finish()
    }
}
