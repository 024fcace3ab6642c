//! The area of a union of rectangles, by a sweep.
//!
//! Move a vertical line to the right. A rectangle that it enters puts +1 at its bottom and -1 at
//! its top, so the running sum of those, upwards, is how many cover each stretch of the line. It
//! is never below 0, and the stretches where it is least are the bare ones, if any are. A segment
//! tree keeps their length.

use super::Point;
use super::point::{sort_key, within_limit};
use crate::algebra::{Monoid, Semigroup};
use crate::collections::{SegmentTree, bounds, sort};

/// Some stretches of the line, one above another.
#[derive(Clone, Copy)]
struct Cover {
    /// What the count of rectangles gains across them, and its least gain on any.
    gain: i32,
    least: i32,
    /// The length of those that have that least.
    barest: u64,
}

struct Stacked;

impl Semigroup<Cover> for Stacked {
    #[inline(always)]
    fn combine(&self, low: &Cover, high: &Cover) -> Cover {
        let high_least = low.gain + high.least;
        let least = low.least.min(high_least);
        let barest =
            (low.least == least) as u64 * low.barest + (high_least == least) as u64 * high.barest;
        Cover { gain: low.gain + high.gain, least, barest }
    }
}

impl Monoid<Cover> for Stacked {
    fn identity(&self) -> Cover {
        Cover { gain: 0, least: i32::MAX / 2, barest: 0 }
    }
}

/// The area of the union of `rectangles`, each given by two opposite corners, in O(len log len).
///
/// Panics if a coordinate's size reaches 2^62.
///
/// ```
/// # use ojkit::contest::*;
/// let square = |x, y| (Point::new(x, y), Point::new(x + 2, y + 2));
/// assert_eq!(union_area(&[square(0, 0), square(1, 1)]), 7);
/// ```
#[doc(alias = "Klee", alias = "area of union of rectangles", alias = "sweep line")]
#[track_caller]
pub fn union_area(rectangles: &[(Point, Point)]) -> i128 {
    bounds::compact(2 * rectangles.len());
    for &(a, b) in rectangles {
        within_limit(&[a, b], 62);
    }
    // Side 2i is the lower one of rectangle i, and 2i + 1 the higher.
    let sorted_sides = |coordinate: fn(Point) -> i64| {
        let ends = |&(a, b): &(Point, Point)| {
            [coordinate(a).min(coordinate(b)), coordinate(a).max(coordinate(b))]
        };
        let mut sides: Vec<(i64, u32)> = rectangles.iter().flat_map(ends).zip(0..).collect();
        sort::sort_by_key(&mut sides, |side| sort_key(side.0));
        sides
    };
    let (ys, mut stretch_of) = (sorted_sides(|point| point.y), vec![0u32; 2 * rectangles.len()]);
    ys.iter().zip(0..).for_each(|(&(_, side), stretch)| stretch_of[side as usize] = stretch);
    // Each side starts a stretch of its own. The last has no length, and keeps the least at 0.
    let tops = ys.iter().skip(1).chain(ys.last());
    let bare = |(bottom, top): (&(i64, u32), &(i64, u32))| Cover {
        gain: 0,
        least: 0,
        barest: (top.0 - bottom.0) as u64,
    };
    let stretches: Vec<Cover> = ys.iter().zip(tops).map(bare).collect();
    drop(ys);
    let mut line = SegmentTree::with(stretches, Stacked);
    let (xs, height, mut area) = (sorted_sides(|point| point.x), line.fold(..).barest, 0);
    let stretches = |side: u32| [side & !1, side | 1].map(|end| stretch_of[end as usize] as usize);
    for (at, pair) in xs.windows(2).enumerate() {
        if let Some(soon) = xs.get(at + 8) {
            let [bottom, top] = stretches(soon.1);
            line.prefetch(bottom..top + 1);
        }
        let ((x, side), next_x) = (pair[0], pair[1].0);
        let enters = (side % 2 == 0) as i32;
        for (&stretch, gain) in stretches(side).iter().zip([enters, -enters]) {
            line.set(stretch, Cover { gain, least: gain, ..line.get(stretch) });
        }
        area += (height - line.fold(..).barest) as i128 * (next_x - x) as i128;
    }
    area
}
