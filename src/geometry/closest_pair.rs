//! The closest pair, by divide and conquer.
//!
//! Split the points at the middle x. If the best pair on either side is d apart, a better one has
//! both its points within d of that line. Going up that strip, only a few points are within d below
//! each, as those of one side are d apart themselves.

use super::Point;
use super::point::{distance_squared, sort_key, within_limit};
use crate::collections::{bounds, sort};

/// So few points are quicker to pair up than to split.
const FEW: usize = 8;

/// A point, and its index.
type Entry = (Point, u32);

struct Search {
    /// The square of the least distance so far, and a whole number that is not below that distance.
    least: i128,
    reach: u64,
    pair: (u32, u32),
    strip: Vec<Entry>,
}

/// The closest pair: the indices of two nearest points, the lower first, in O(len log len).
///
/// Panics if a coordinate's size reaches 2^62.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(closest_pair(&[(0, 0), (9, 9), (1, 2)].map(Point::from)), Some((0, 2)));
/// ```
#[doc(alias = "nearest pair", alias = "minimum Euclidean distance")]
#[track_caller]
pub fn closest_pair(points: &[Point]) -> Option<(usize, usize)> {
    within_limit(&points[..bounds::compact(points.len())], 62);
    let mut entries: Vec<Entry> = points.iter().copied().zip(0..).collect();
    sort::sort_by_key(&mut entries, |entry| sort_key(entry.0.x));
    let mut search = Search { least: i128::MAX, reach: u64::MAX, pair: (0, 0), strip: Vec::new() };
    search.among(&entries);
    let (a, b) = search.pair;
    (a != b).then(|| (a.min(b) as usize, a.max(b) as usize))
}

impl Search {
    fn among(&mut self, entries: &[Entry]) {
        if entries.len() <= FEW {
            return self.try_pairs(entries, |point| point.x);
        }
        let (left, right) = entries.split_at(entries.len() / 2);
        self.among(left);
        self.among(right);
        let is_near = |entry: &&Entry| (entry.0.x - right[0].0.x).unsigned_abs() < self.reach;
        let start = left.len() - left.iter().rev().take_while(is_near).count();
        let end = left.len() + right.iter().take_while(is_near).count();
        let mut strip = std::mem::take(&mut self.strip);
        strip.clear();
        strip.extend_from_slice(&entries[start..end]);
        sort::sort_by_key(&mut strip, |entry| sort_key(entry.0.y));
        self.try_pairs(&strip, |point| point.y);
        self.strip = strip;
    }

    /// Tries the pairs that are within reach along `axis`, by which `entries` are sorted.
    #[inline]
    fn try_pairs(&mut self, entries: &[Entry], axis: impl Fn(Point) -> i64) {
        for (at, &(point, index)) in entries.iter().enumerate() {
            for &(other, other_index) in entries[..at].iter().rev() {
                if (axis(point) - axis(other)) as u64 >= self.reach {
                    break;
                } else if distance_squared(point, other) < self.least {
                    self.least = distance_squared(point, other);
                    // The factor makes up for any rounding down.
                    self.reach = ((self.least as f64).sqrt() * 1.000001).ceil() as u64;
                    self.pair = (index, other_index);
                }
            }
        }
    }
}
