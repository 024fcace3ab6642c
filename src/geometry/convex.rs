//! The furthest pair, and Minkowski sums: two walks round convex polygons.
//!
//! The sides of a convex polygon are in order of angle. So as one side follows another, the corner
//! that is furthest from it only moves on (rotating calipers). And the sum of a triangle and a
//! square has the seven sides of both, merged in that order.

use std::cmp::Ordering;

use super::point::distance_squared;
use super::{Point, convex_hull};

/// The furthest pair (the diameter): the indices of two points, the lower first, in O(len log len).
///
/// Panics if a coordinate's size reaches 2^62.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(furthest_pair(&[(1, 2), (9, 9), (0, 0)].map(Point::from)), Some((1, 2)));
/// ```
#[doc(alias = "farthest_pair", alias = "rotating calipers", alias = "hull diameter")]
#[track_caller]
pub fn furthest_pair(points: &[Point]) -> Option<(usize, usize)> {
    let hull = convex_hull(points);
    if hull.len() < 2 {
        return (points.len() > 1).then(|| (0, 1));
    }
    let (mut opposite, mut best) = (1, (0, hull[0], hull[0]));
    for (at, &corner) in hull.iter().enumerate() {
        loop {
            let distance = distance_squared(corner, hull[opposite]);
            if distance > best.0 {
                best = (distance, corner, hull[opposite]);
            }
            if side(&hull, at).cross(side(&hull, opposite)) <= 0 {
                break;
            }
            opposite = after(&hull, opposite);
        }
    }
    let index = |wanted: Point| points.iter().position(|&point| point == wanted);
    let (a, b) = (index(best.1)?, index(best.2)?);
    Some((a.min(b), a.max(b)))
}

/// The Minkowski sum of the convex hulls of `a` and `b`: all that is a point of one plus one of the other.
///
/// Its corners are as [`convex_hull`] gives them. Takes O(len log len). Panics if a coordinate's
/// size reaches 2^62.
///
/// ```
/// # use ojkit::contest::*;
/// let (across, up) = ([(0, 0), (2, 0)].map(Point::from), [(0, 0), (0, 3)].map(Point::from));
/// assert_eq!(twice_area(&minkowski_sum(&across, &up)), 12);
/// ```
#[track_caller]
pub fn minkowski_sum(a: &[Point], b: &[Point]) -> Vec<Point> {
    let (a, b) = (convex_hull(a), convex_hull(b));
    if a.len() < 2 || b.len() < 2 {
        return a.iter().flat_map(|&p| b.iter().map(move |&q| p + q)).collect();
    }
    let (mut in_a, mut in_b, mut corners) = (0, 0, Vec::new());
    while in_a < a.len() || in_b < b.len() {
        corners.push(a[in_a % a.len()] + b[in_b % b.len()]);
        let order = if in_a == a.len() || in_b == b.len() {
            (in_a == a.len()).cmp(&(in_b == b.len()))
        } else {
            // From the least corner, the sides go rightwards or straight up, and then back.
            let (first, second, zero) = (side(&a, in_a), side(&b, in_b), Point::default());
            (first < zero).cmp(&(second < zero)).then(0.cmp(&first.cross(second)))
        };
        in_a += (order != Ordering::Greater) as usize;
        in_b += (order != Ordering::Less) as usize;
    }
    corners
}

#[inline]
fn after(corners: &[Point], at: usize) -> usize {
    if at + 1 == corners.len() { 0 } else { at + 1 }
}

#[inline]
fn side(corners: &[Point], at: usize) -> Point {
    corners[after(corners, at)] - corners[at]
}
