//! The convex hull, by Andrew's monotone chain.
//!
//! From left to right, the lower edge turns only left. After (0, 0) and (1, 1), the point (2, 0)
//! would be a right turn, so (1, 1) is no corner, and is dropped for good. The upper edge is the
//! same from right to left. Each point need only be tried for the edge on its side of the line
//! from the first point to the last.

use super::Point;
use super::point::{turn, within_limit};
use crate::collections::{bounds, sort};

/// So many points at most are tried for a far one.
const SAMPLE: usize = 1 << 12;

/// The convex hull of `points`: its corners, anticlockwise from the least point.
///
/// No corner is repeated or lies within a side, so points on one line give two, and equal points
/// one. Takes O(len log len). Panics if a coordinate's size reaches 2^62, or the length 2^31.
///
/// ```
/// use ojkit::geometry::{Point, convex_hull};
///
/// let points = [(2, 2), (0, 0), (1, 1), (2, 0)].map(Point::from);
/// assert_eq!(convex_hull(&points), [(0, 0), (2, 0), (2, 2)].map(Point::from));
/// ```
#[doc(alias = "monotone chain", alias = "Andrew", alias = "Graham scan")]
#[track_caller]
pub fn convex_hull(points: &[Point]) -> Vec<Point> {
    bounds::compact(points.len());
    let (mut first, mut last) = match points.first() {
        Some(&point) => (point, point),
        None => return Vec::new(),
    };
    for &point in points {
        within_limit(&[point], 62);
        first = std::cmp::min_by_key(first, point, order);
        last = std::cmp::max_by_key(last, point, order);
    }
    // Each edge is sorted in this, and its corners then overwrite the points that have been read.
    let (mut hull, mut len) = (vec![first; points.len() + 4], 0);
    if first < last {
        len = add_edge(&mut hull, points, first, last, 1);
        len += add_edge(&mut hull[len..], points, last, first, -1);
    }
    hull.truncate(len.max(1));
    hull.shrink_to_fit();
    hull
}

/// Writes and counts the corners from `start` up to `end`, without that, as x goes in `direction`.
fn add_edge(
    room: &mut [Point],
    points: &[Point],
    start: Point,
    end: Point,
    direction: i64,
) -> usize {
    // Whatever is within the triangle of the ends and any far point is no corner.
    let sample = points.iter().step_by(points.len() / SAMPLE + 1).copied();
    let far = sample
        .min_by_key(|&point| turn(start, end, point))
        .filter(|&far| turn(start, end, far) < 0)
        .unwrap_or(start);
    room[..2].copy_from_slice(&[start, far]);
    // A point is always written, and counts only if it is outside, which spares a random branch.
    let mut count = 2;
    for &point in points {
        room[count] = point;
        count += ((turn(start, far, point) < 0) | (turn(far, end, point) < 0)) as usize;
    }
    sort::sort_by_key(&mut room[1..count], |point| ((point.x - start.x) * direction) as u64);
    room[count] = end;
    let mut len = 1;
    for at in 1..count + 1 {
        // Of points with one x, only the outermost can be a corner, but for the very end.
        let (point, before) = (room[at], room[len - 1]);
        if at == count || point.x != before.x || (point.y - before.y) * direction < 0 {
            while len > 1 && turn(room[len - 2], room[len - 1], point) <= 0 {
                len -= 1;
            }
            room[len] = point;
            len += 1;
        }
    }
    len - 1
}

/// One comparison of these does the work of two, with no branch between them.
#[inline]
fn order(point: &Point) -> i128 {
    ((point.x as i128) << 64) + point.y as i128
}
