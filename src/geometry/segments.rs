//! Points and segments against segments and polygons, with no rounding.
//!
//! Two segments cross if each has its ends on opposite sides of the other's line, which is four
//! signs of cross products. A point is inside a polygon if a ray from it crosses an odd number of
//! sides. A corner on the ray counts as below it, so it is crossed once or not at all, as it should be.

use std::fmt;

use super::Point;
use super::point::{turn, within_limit};
use crate::io::Print;

/// Where a point is, as to a shape. It prints in capitals.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(Location::Boundary.to_string(), "BOUNDARY");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Location {
    /// Strictly within it.
    Inside,
    /// On its edge.
    Boundary,
    /// Neither.
    Outside,
}

impl Location {
    /// From how a point's distance compares with the boundary's.
    pub(super) fn from_order(order: std::cmp::Ordering) -> Location {
        [Location::Inside, Location::Boundary, Location::Outside][(order as isize + 1) as usize]
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["INSIDE", "BOUNDARY", "OUTSIDE"][*self as usize])
    }
}

impl Print for Location {}

/// Whether `point` is on the segment from `a` to `b`, ends included, in O(1).
///
/// Panics if a coordinate's size reaches 2^62.
///
/// ```
/// # use ojkit::contest::*;
/// assert!(on_segment(Point::new(1, 2), (Point::new(0, 0), Point::new(2, 4))));
/// ```
#[inline]
#[track_caller]
pub fn on_segment(point: Point, (a, b): (Point, Point)) -> bool {
    within_limit(&[point, a, b], 62);
    a.min(b) <= point && point <= a.max(b) && turn(a, b, point) == 0
}

/// Segment intersection: whether two segments share a point, ends included, in O(1).
///
/// Panics if a coordinate's size reaches 2^62.
///
/// ```
/// # use ojkit::contest::*;
/// let [a, b, c, d] = [(0, 0), (2, 2), (0, 2), (2, 0)].map(Point::from);
/// assert!(segments_meet((a, b), (c, d)) && !segments_meet((a, c), (b, d)));
/// ```
#[doc(alias = "segment intersection", alias = "intersects")]
#[track_caller]
pub fn segments_meet((a, b): (Point, Point), (c, d): (Point, Point)) -> bool {
    within_limit(&[a, b, c, d], 62);
    let straddles = |a, b, c, d| turn(a, b, c).signum() * turn(a, b, d).signum() <= 0;
    // Segments on one line pass both those tests, and must overlap as well.
    straddles(a, b, c, d)
        && straddles(c, d, a, b)
        && a.min(b).max(c.min(d)) <= a.max(b).min(c.max(d))
}

/// Point in polygon, whose `corners` may go either way round, in O(len).
///
/// Where a polygon crosses itself, a point is inside if a ray from it crosses an odd number of
/// sides. Panics if a coordinate's size reaches 2^62.
///
/// ```
/// # use ojkit::contest::*;
/// let triangle = [(0, 0), (4, 0), (0, 4)].map(Point::from);
/// assert_eq!(locate_in_polygon(Point::new(2, 2), &triangle), Location::Boundary);
/// ```
#[doc(alias = "point in polygon", alias = "inPolygon", alias = "contains")]
#[track_caller]
pub fn locate_in_polygon(point: Point, corners: &[Point]) -> Location {
    within_limit(corners, 62);
    within_limit(&[point], 62);
    let (mut is_inside, mut start) = (false, corners.last().copied().unwrap_or_default());
    for &end in corners {
        if start.y.min(end.y) <= point.y && point.y <= start.y.max(end.y) {
            let side = turn(start, end, point);
            if side == 0 && on_segment(point, (start, end)) {
                return Location::Boundary;
            }
            is_inside ^=
                (start.y > point.y) != (end.y > point.y) && (side > 0) == (end.y > start.y);
        }
        start = end;
    }
    if is_inside { Location::Inside } else { Location::Outside }
}

/// Point in a convex polygon, whose corners are as [`convex_hull`](super::convex_hull) gives them.
///
/// Takes O(log len). Panics if the size of a coordinate that it looks at reaches 2^62.
///
/// ```
/// # use ojkit::contest::*;
/// let hull = convex_hull(&[(0, 0), (4, 0), (0, 4)].map(Point::from));
/// assert_eq!(locate_in_hull(Point::new(1, 1), &hull), Location::Inside);
/// ```
#[doc(alias = "point in convex polygon", alias = "inHull")]
#[track_caller]
pub fn locate_in_hull(point: Point, hull: &[Point]) -> Location {
    if hull.len() < 3 {
        return locate_in_polygon(point, hull);
    }
    // Find the triangle of the fan from the first corner whose angle holds the point.
    let (first, last) = (hull[0], hull[hull.len() - 1]);
    let (mut low, mut high) = (1, hull.len() - 1);
    within_limit(&[point, first, hull[1], last], 62);
    while high - low > 1 {
        let middle = (low + high) / 2;
        within_limit(&hull[middle..=middle], 62);
        if turn(first, hull[middle], point) >= 0 { low = middle } else { high = middle }
    }
    let sides = [(first, hull[1]), (hull[low], hull[high]), (last, first)];
    let least = sides.iter().fold(1, |least, &(a, b)| turn(a, b, point).min(least));
    Location::from_order(0.cmp(&least))
}
