//! Lines. With a direction of length 1, a dot product is a length along the line, and a cross
//! product one across it.

use std::cmp::Ordering;

use super::{PARALLEL, Vec2, sign};

/// A directed line in reals. As a half-plane, it is all that is to its left.
///
/// ```
/// # use ojkit::contest::*;
/// let across = Line::through(Vec2::new(0.0, 1.0), Vec2::new(4.0, 1.0));
/// let up = Line::through(Vec2::new(3.0, 0.0), Vec2::new(3.0, 5.0));
/// assert_eq!(across.meet(up), Some(Vec2::new(3.0, 1.0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    /// A point on it.
    pub start: Vec2,
    /// Its direction, which has the length 1.
    pub direction: Vec2,
}

impl Line {
    /// The line from `a` to `b`, in O(1). Panics if they are equal.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Line::through(Vec2::new(0.0, 1.0), Vec2::new(4.0, 1.0)).direction.x, 1.0);
    /// ```
    #[track_caller]
    pub fn through(a: Vec2, b: Vec2) -> Line {
        Line { start: a, direction: (b - a).unit() }
    }

    /// The line `a * x + b * y = c`, with `a * x + b * y < c` on its left, in O(1).
    ///
    /// Panics if `a` and `b` are both zero.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Line::from_equation(0.0, 2.0, 6.0).offset(Vec2::new(9.0, 1.0)), 2.0);
    /// ```
    #[track_caller]
    pub fn from_equation(a: f64, b: f64, c: f64) -> Line {
        let normal = Vec2::new(a, b);
        Line { direction: normal.perpendicular().unit(), start: normal * (c / normal.dot(normal)) }
    }

    /// The perpendicular bisector of `a` and `b`, with `a` on its left, in O(1). Panics if they are equal.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Line::bisector(Vec2::new(0.0, 0.0), Vec2::new(4.0, 0.0)).start.x, 2.0);
    /// ```
    #[track_caller]
    pub fn bisector(a: Vec2, b: Vec2) -> Line {
        Line { start: (a + b) / 2.0, direction: (b - a).perpendicular().unit() }
    }

    /// The distance to `point`, which is negative if that is on its right, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Line::from_equation(1.0, 0.0, 3.0).offset(Vec2::new(5.0, 1.0)), -2.0);
    /// ```
    #[doc(alias = "distance", alias = "lineDist")]
    pub fn offset(self, point: Vec2) -> f64 {
        self.direction.cross(point - self.start)
    }

    /// `Greater` if `point` is on its left, and `Equal` if within the tolerance of it, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(Line::from_equation(1.0, 1.0, 0.3).side(Vec2::new(0.1, 0.2)).is_eq());
    /// ```
    #[doc(alias = "ccw", alias = "sideOf")]
    pub fn side(self, point: Vec2) -> Ordering {
        sign(self.offset(point), point.size().max(self.start.size()))
    }

    /// The point on it that is nearest to `point`, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Line::from_equation(1.0, 0.0, 3.0).project(Vec2::new(5.0, 1.0)), Vec2::new(3.0, 1.0));
    /// ```
    #[doc(alias = "foot", alias = "projection")]
    pub fn project(self, point: Vec2) -> Vec2 {
        self.start + self.direction * self.direction.dot(point - self.start)
    }

    /// The mirror image of `point`, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Line::from_equation(1.0, 0.0, 3.0).reflect(Vec2::new(5.0, 1.0)), Vec2::new(1.0, 1.0));
    /// ```
    pub fn reflect(self, point: Vec2) -> Vec2 {
        self.project(point) * 2.0 - point
    }

    /// Line intersection: where it meets `other`, unless they are parallel or the same, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Line::from_equation(1.0, 1.0, 0.0).meet(Line::from_equation(2.0, 2.0, 5.0)), None);
    /// ```
    #[doc(alias = "intersection", alias = "cross_point", alias = "is_parallel")]
    pub fn meet(self, other: Line) -> Option<Vec2> {
        let sine = self.direction.cross(other.direction);
        (sine.abs() > PARALLEL)
            .then(|| self.start + self.direction * (other.offset(self.start) / sine))
    }

    /// Polygon cut: the part of the convex polygon with these `corners` that is on its left, in O(len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let triangle = [(0.0, 0.0), (4.0, 0.0), (0.0, 4.0)].map(Vec2::from);
    /// assert_eq!(Line::from_equation(1.0, 0.0, 2.0).cut(&triangle).len(), 4);
    /// ```
    #[doc(alias = "convex_cut", alias = "clip", alias = "polygonCut")]
    pub fn cut(self, corners: &[Vec2]) -> Vec<Vec2> {
        let mut kept = Vec::new();
        for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            if self.side(a) != Ordering::Less {
                kept.push(a);
            }
            if self.side(a) as i8 * (self.side(b) as i8) < 0 {
                kept.push(a + (b - a) * (self.offset(a) / (self.offset(a) - self.offset(b))));
            }
        }
        kept
    }
}
