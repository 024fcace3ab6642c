//! The least enclosing circle, by Welzl's algorithm.
//!
//! A point that is outside the least circle of those before it is on the edge of the new one. So
//! start again with that point fixed, and the same way fix a second and a third. In a random order,
//! the i-th point is one of those three with a chance of 3 in i, which pays for starting again.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

use super::point::within_limit;
use super::{Circle, Location, Point, Vec2};

/// A circle through integer points, which tells exactly what is on it.
///
/// ```
/// # use ojkit::contest::*;
/// let circle = enclosing_circle(&[(0, 0), (6, 8), (1, 1)].map(Point::from)).unwrap();
/// assert_eq!(circle.locate(Point::new(6, 0)), Location::Boundary);
/// assert_eq!(circle.rounded().radius, 5.0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ExactCircle {
    /// A point on it, from which the diameter is `across / scale`.
    anchor: Point,
    across: (i128, i128),
    scale: i128,
}

impl ExactCircle {
    /// Where `point` is, in O(1). Panics if a coordinate's size reaches 2^30.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let dot = enclosing_circle(&[Point::new(1, 1)]).unwrap();
    /// assert_eq!(dot.locate(Point::new(1, 2)), Location::Outside);
    /// ```
    #[doc(alias = "in_circle", alias = "contains")]
    #[inline]
    #[track_caller]
    pub fn locate(&self, point: Point) -> Location {
        within_limit(&[point], 30);
        // On a circle, the angle between the two ends of a diameter is right.
        let chord = point - self.anchor;
        let along = self.across.0 * chord.x as i128 + self.across.1 * chord.y as i128;
        Location::from_order((self.scale * chord.dot(chord)).cmp(&along))
    }

    /// Its centre and radius in reals, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let circle = enclosing_circle(&[Point::new(0, 0), Point::new(3, 0)]).unwrap();
    /// assert_eq!(circle.rounded().center, Vec2::new(1.5, 0.0));
    /// ```
    pub fn rounded(&self) -> Circle {
        let radius =
            Vec2::new(self.across.0 as f64, self.across.1 as f64) / (2 * self.scale) as f64;
        Circle::new(Vec2::from(self.anchor) + radius, radius.length())
    }

    /// The least through one or two points, or that through three which are not on a line.
    fn through(points: &[Point]) -> ExactCircle {
        let (anchor, b) = (points[0], points[points.len() / 2] - points[0]);
        let wide = |point: Point| (point.x as i128, point.y as i128);
        match points.get(2).map(|&c| c - anchor) {
            None => ExactCircle { anchor, across: wide(b), scale: 1 },
            Some(c) => {
                let (b, c) = if b.cross(c) > 0 { (b, c) } else { (c, b) };
                let ((bx, by), (cx, cy), bb, cc) = (wide(b), wide(c), b.dot(b), c.dot(c));
                ExactCircle {
                    anchor,
                    across: (cy * bb - by * cc, bx * cc - cx * bb),
                    scale: b.cross(c),
                }
            }
        }
    }
}

/// The least enclosing circle of integer `points`, exactly, in expected O(len).
///
/// Panics if a coordinate's size reaches 2^30. For reals, use [`Circle::enclosing`].
///
/// ```
/// # use ojkit::contest::*;
/// assert!(enclosing_circle(&[]).is_none());
/// ```
#[doc(alias = "minimum enclosing circle", alias = "MEC", alias = "Welzl")]
#[track_caller]
pub fn enclosing_circle(points: &[Point]) -> Option<ExactCircle> {
    within_limit(points, 30);
    welzl(points, ExactCircle::through, ExactCircle::locate)
}

pub(super) fn welzl<P: Copy, C>(
    points: &[P],
    through: impl Fn(&[P]) -> C,
    locate: impl Fn(&C, P) -> Location,
) -> Option<C> {
    let points = shuffled(points);
    let mut circle = through(points.get(..1)?);
    for (i, &first) in points.iter().enumerate() {
        if locate(&circle, first) == Location::Outside {
            circle = through(&[first]);
            for (j, &second) in points[..i].iter().enumerate() {
                if locate(&circle, second) == Location::Outside {
                    circle = through(&[first, second]);
                    for &third in &points[..j] {
                        if locate(&circle, third) == Location::Outside {
                            circle = through(&[first, second, third]);
                        }
                    }
                }
            }
        }
    }
    Some(circle)
}

/// In an order that no prepared test can foresee, by a linear congruential generator's high bits.
fn shuffled<P: Copy>(points: &[P]) -> Vec<P> {
    let (mut points, mut state) = (points.to_vec(), RandomState::new().build_hasher().finish());
    for at in 1..points.len() {
        state = state.wrapping_mul(0xD134_2543_DE82_EF95).wrapping_add(1);
        points.swap(at, ((state as u128 * (at as u128 + 1)) >> 64) as usize);
    }
    points
}
