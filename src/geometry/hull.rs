//! Andrew's convex hull.
//!
//! From left to right, the lower edge turns only left. After (0, 0) and (1, 1), the point (2, 0)
//! would be a right turn, so (1, 1) is no corner, and is dropped for good. The upper edge is the
//! same from right to left. Each point need only be tried for the edge on its side of the line
//! from the first point to the last.

use super::Point;
use crate::collections::{bounds, sort};

const MOST: i64 = (1 << 62) - 1;

/// The corners of the least convex polygon around `points`, anticlockwise from the least point.
///
/// No corner is repeated or lies within a side, so points on one line give two, and equal points
/// one. Takes O(len). Panics if a coordinate's size reaches 2^62, or the length 2^31.
///
/// ```
/// use ojkit::geometry::{Point, convex_hull};
///
/// let points = [(2, 2), (0, 0), (1, 1), (2, 0)].map(Point::from);
/// assert_eq!(convex_hull(&points), [(0, 0), (2, 0), (2, 2)].map(Point::from));
/// ```
#[track_caller]
pub fn convex_hull(points: &[Point]) -> Vec<Point> {
    bounds::compact(points.len());
    let fits =
        |point: &Point| (-MOST..=MOST).contains(&point.x) && (-MOST..=MOST).contains(&point.y);
    assert!(points.iter().all(fits), "a coordinate's size must be below 2^62");
    let (first, last) = match (points.iter().min(), points.iter().max()) {
        (Some(&first), Some(&last)) if first < last => (first, last),
        _ => return points.iter().take(1).copied().collect(),
    };
    let mut hull = Vec::new();
    add_edge(&mut hull, points, first, last, 1);
    add_edge(&mut hull, points, last, first, -1);
    hull
}

/// Adds the corners from `start` up to `end`, without that, as x goes in `direction`.
fn add_edge(hull: &mut Vec<Point>, points: &[Point], start: Point, end: Point, direction: i64) {
    // Whatever is within the triangle of the ends and the farthest point is no corner.
    let far = points.iter().copied().min_by_key(|&point| turn(start, end, point)).unwrap_or(start);
    let is_outside = |&point: &Point| (turn(start, far, point) < 0) | (turn(far, end, point) < 0);
    let mut outside: Vec<Point> = points.iter().copied().filter(is_outside).collect();
    outside.push(far);
    sort::sort_by_key(&mut outside, |point| ((point.x - start.x) * direction) as u64);
    let base = hull.len();
    hull.push(start);
    for &point in outside.iter().chain(&[end]) {
        // Of points with one x, only the outermost can be a corner, but for the very end.
        let before = hull[hull.len() - 1];
        if point != end && point.x == before.x && (point.y - before.y) * direction >= 0 {
            continue;
        }
        while matches!(hull[base..], [.., a, b] if turn(a, b, point) <= 0) {
            hull.pop();
        }
        hull.push(point);
    }
    hull.pop();
}

/// Positive if `c` is to the left of the line from `a` to `b`.
#[inline]
fn turn(a: Point, b: Point, c: Point) -> i128 {
    Point::new(b.x - a.x, b.y - a.y).cross(Point::new(c.x - a.x, c.y - a.y))
}
