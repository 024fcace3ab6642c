//! Sorting by angle, with no rounding.
//!
//! The cross product tells which of two vectors comes first only if they are under half a turn
//! apart. So those below the x axis come first, and the cross product decides within each half.

use std::cmp::Ordering;

use super::Point;

impl Point {
    /// Compares by the angle that `atan2(y, x)` would give, from just above -π to π, in O(1).
    ///
    /// The origin has the angle 0.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(Point::new(1, -5).cmp_angle(Point::new(-1, 0)).is_lt());
    /// ```
    #[doc(alias = "argument", alias = "polar angle")]
    #[inline]
    pub fn cmp_angle(self, other: Point) -> Ordering {
        self.sector().cmp(&other.sector()).then_with(|| 0.cmp(&self.cross(other)))
    }

    /// Below the axis, at the angle 0, or above that.
    #[inline]
    fn sector(self) -> Ordering {
        self.y.cmp(&0).then(0.cmp(&self.x.min(0)))
    }
}

/// Sorts by angle about the origin, as [`Point::cmp_angle`] does, in O(len log len).
///
/// Points of one angle are in no set order.
///
/// ```
/// # use ojkit::contest::*;
/// let mut points = [(-1, 0), (1, 1), (0, -1)].map(Point::from);
/// sort_by_angle(&mut points);
/// assert_eq!(points, [(0, -1), (1, 1), (-1, 0)].map(Point::from));
/// ```
#[doc(alias = "argument sort", alias = "polar sort", alias = "angular sort")]
pub fn sort_by_angle(points: &mut [Point]) {
    points.sort_unstable_by_key(|point| point.sector());
    let below = points.partition_point(|point| point.sector() == Ordering::Less);
    let above = points.partition_point(|point| point.sector() != Ordering::Greater);
    for half in [0..below, above..points.len()] {
        points[half].sort_unstable_by(|a, b| 0.cmp(&a.cross(*b)));
    }
}
