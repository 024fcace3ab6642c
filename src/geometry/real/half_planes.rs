//! Half-plane intersection.
//!
//! The sides of a convex polygon are in order of angle, so take the lines in that order. A new line
//! can cut off only the latest corners, or, once the chain has come far enough round, the earliest.
//! Drop the sides that end at those, from the two ends of a deque.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::f64::consts::PI;

use super::{Line, PARALLEL, Vec2};

/// Half-plane intersection: the corners, anticlockwise, of what is left of all the `lines`.
///
/// It is cut to the square in which no coordinate's size is above `bound`, and is empty unless it
/// is wider than the tolerance. Takes O(len log len). Panics on a NaN, or if `bound` is infinite.
///
/// ```
/// # use ojkit::contest::*;
/// let limits = [(-1.0, 0.0, 0.0), (0.0, -1.0, 0.0), (1.0, 1.0, 4.0)];
/// let corners = half_plane_intersection(&limits.map(|(a, b, c)| Line::from_equation(a, b, c)), 1e9);
/// assert!(corners.len() == 3 && (polygon_area(&corners) - 8.0).abs() < 1e-9);
/// ```
#[doc(alias = "HPI", alias = "linear programming in 2D")]
#[track_caller]
pub fn half_plane_intersection(lines: &[Line], bound: f64) -> Vec<Vec2> {
    let walls = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
    let mut lines = [lines, &walls.map(|(a, b)| Line::from_equation(a, b, bound))].concat();
    let is_finite = |line: &Line| line.offset(Vec2::default()).is_finite();
    assert!(lines.iter().all(is_finite), "the lines and the bound must be finite");
    // A wall has the angle π, so what is parallel to it must not have -π. The bits rise with the angle.
    let angle = |line: &Line| (line.direction.angle() + 3.0 * PI - PARALLEL) % (2.0 * PI);
    lines.sort_by_cached_key(|line| angle(line).to_bits());
    lines.dedup_by(|line, kept| {
        let is_alike = angle(line) - angle(kept) <= PARALLEL;
        if is_alike && kept.offset(line.start) > 0.0 {
            *kept = *line;
        }
        is_alike
    });
    corners(&lines).unwrap_or_default()
}

fn corners(lines: &[Line]) -> Option<Vec<Vec2>> {
    // Corner i is between the sides i and i + 1.
    let (mut sides, mut corners) = (VecDeque::from(vec![lines[0]]), VecDeque::new());
    let cuts = |line: Line, corner: Option<&Vec2>| {
        corner.map_or(false, |&corner| line.side(corner) != Ordering::Greater)
    };
    for &line in &lines[1..] {
        while cuts(line, corners.back()) {
            corners.pop_back();
            sides.pop_back();
        }
        while cuts(line, corners.front()) {
            corners.pop_front();
            sides.pop_front();
        }
        corners.push_back(left_turn(*sides.back()?, line)?);
        sides.push_back(line);
    }
    while corners.len() > 1 && cuts(sides[0], corners.back()) {
        corners.pop_back();
        sides.pop_back();
    }
    corners.push_back(left_turn(*sides.back()?, sides[0])?);
    Some(corners.into())
}

/// The corner between two sides. A turn of half a circle or more leaves nothing between them.
fn left_turn(side: Line, next: Line) -> Option<Vec2> {
    side.meet(next).filter(|_| side.direction.cross(next.direction) > 0.0)
}

/// Polygon area in reals, by the shoelace formula, in O(len): negative if the corners go clockwise.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(polygon_area(&[(0.0, 0.0), (4.0, 0.0), (0.0, 3.0)].map(Vec2::from)), 6.0);
/// ```
pub fn polygon_area(corners: &[Vec2]) -> f64 {
    let triangle = |side: &[Vec2]| (side[0] - corners[0]).cross(side[1] - corners[0]) / 2.0;
    corners.windows(2).map(triangle).fold(0.0, |area, more| area + more)
}
