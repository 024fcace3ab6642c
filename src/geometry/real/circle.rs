//! Circles.
//!
//! A line that is 3 from the centre of a circle of radius 5 meets it 4 to either side of its
//! nearest point. Where two circles meet, and where tangents touch, is that same right triangle.

use std::cmp::Ordering;
use std::f64::consts::PI;

use super::{Line, Vec2, sign};
use crate::geometry::Location;
use crate::geometry::enclosing::welzl;

/// A circle in reals. What comes within the [tolerance](crate::geometry#tolerance) of it touches it.
///
/// ```
/// # use ojkit::contest::*;
/// let circle = Circle::new(Vec2::new(0.0, 0.0), 5.0);
/// let ends = circle.meet_line(Line::through(Vec2::new(-9.0, 3.0), Vec2::new(9.0, 3.0)));
/// assert_eq!(ends, [Vec2::new(-4.0, 3.0), Vec2::new(4.0, 3.0)]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    /// Its centre.
    pub center: Vec2,
    /// It is not negative.
    pub radius: f64,
}

impl Circle {
    /// Takes O(1). Panics if `radius` is negative or not a number.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Circle::new(Vec2::default(), 2.0).radius, 2.0);
    /// ```
    #[track_caller]
    pub fn new(center: Vec2, radius: f64) -> Circle {
        assert!(radius >= 0.0, "a radius must not be negative");
        Circle { center, radius }
    }

    /// The circumcircle: that through three points, unless they are on a line, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let [a, b, c] = [(0.0, 0.0), (6.0, 0.0), (0.0, 8.0)].map(Vec2::from);
    /// assert_eq!(Circle::through(a, b, c).unwrap().radius, 5.0);
    /// ```
    #[doc(alias = "circumcircle", alias = "circumcenter")]
    pub fn through(a: Vec2, b: Vec2, c: Vec2) -> Option<Circle> {
        // The two shorter sides have the bisectors that are furthest from parallel.
        let faces_longer = |own: [Vec2; 3], other: [Vec2; 3]| {
            if other[1].distance(other[2]) > own[1].distance(own[2]) { other } else { own }
        };
        let [a, b, c] = faces_longer(faces_longer([a, b, c], [b, c, a]), [c, a, b]);
        if a.is_near(b) || a.is_near(c) {
            return None;
        }
        let origin = Vec2::default();
        let radius = Line::bisector(origin, b - a).meet(Line::bisector(origin, c - a))?;
        Some(Circle { center: a + radius, radius: radius.length() })
    }

    /// The least enclosing circle of `points`, in expected O(len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let points = [(0.0, 0.0), (1.0, 1.0), (6.0, 8.0)].map(Vec2::from);
    /// assert_eq!(Circle::enclosing(&points).unwrap().radius, 5.0);
    /// ```
    #[doc(alias = "minimum enclosing circle", alias = "MEC", alias = "Welzl")]
    pub fn enclosing(points: &[Vec2]) -> Option<Circle> {
        let across =
            |a: Vec2, b: Vec2| Circle { center: (a + b) / 2.0, radius: a.distance(b) / 2.0 };
        let through = |points: &[Vec2]| match *points {
            // Only rounding can put three of these on a line, with the last beyond the others.
            [a, b, c] => Circle::through(a, b, c)
                .unwrap_or_else(|| across(if a.distance(c) > b.distance(c) { a } else { b }, c)),
            _ => across(points[0], points[points.len() - 1]),
        };
        welzl(points, through, |circle, point| circle.locate(point))
    }

    /// Where `point` is, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Circle::new(Vec2::default(), 0.5).locate(Vec2::new(0.3, 0.4)), Location::Boundary);
    /// ```
    #[doc(alias = "contains")]
    pub fn locate(self, point: Vec2) -> Location {
        Location::from_order(sign(self.center.distance(point) - self.radius, self.size()))
    }

    /// The points, up to two, at which `line` meets it, in the line's direction, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Circle::new(Vec2::default(), 2.0).meet_line(Line::from_equation(1.0, 0.0, 2.0)).len(), 1);
    /// ```
    #[doc(alias = "circle-line intersection")]
    pub fn meet_line(self, line: Line) -> Vec<Vec2> {
        let (nearest, size) = (line.project(self.center), self.size().max(line.start.size()));
        let legs = other_legs(self.radius, line.offset(self.center), size);
        legs.map(|leg| nearest + line.direction * leg).collect()
    }

    /// The points, up to two, at which it meets `other`, in O(1). With one centre, they have none.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let [a, b] = [0.0, 8.0].map(|x| Circle::new(Vec2::new(x, 0.0), 5.0));
    /// assert_eq!(a.meet_circle(b), [Vec2::new(4.0, -3.0), Vec2::new(4.0, 3.0)]);
    /// ```
    #[doc(alias = "circle intersection")]
    pub fn meet_circle(self, other: Circle) -> Vec<Vec2> {
        let (apart, size) = (self.center.distance(other.center), self.size().max(other.size()));
        let (sum, difference) = (self.radius + other.radius, self.radius - other.radius);
        let gap = sign((apart - sum).max(difference.abs() - apart), size);
        if gap == Ordering::Greater || self.center.is_near(other.center) {
            return Vec::new();
        }
        let (towards, (along, across)) = ((other.center - self.center) / apart, self.chord(other));
        if gap == Ordering::Equal {
            return vec![self.center + towards * self.radius.copysign(along)];
        }
        let middle = self.center + towards * along;
        vec![middle - towards.perpendicular() * across, middle + towards.perpendicular() * across]
    }

    /// The points, up to two, at which lines through `point` touch it, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Circle::new(Vec2::default(), 3.0).tangents_from(Vec2::new(5.0, 0.0)).len(), 2);
    /// ```
    #[doc(alias = "tangent")]
    pub fn tangents_from(self, point: Vec2) -> Vec<Vec2> {
        self.tangents(point, 0.0).map(|touching| touching.0).collect()
    }

    /// The common tangents, up to four, each as where it touches this and `other`, in O(1).
    ///
    /// The outer ones are first. With one centre, they have none.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let [a, b] = [0.0, 9.0].map(|x| Circle::new(Vec2::new(x, 0.0), 2.0));
    /// assert_eq!(a.common_tangents(b).len(), 4);
    /// ```
    pub fn common_tangents(self, other: Circle) -> Vec<(Vec2, Vec2)> {
        let inner = self.tangents(other.center, -other.radius);
        // For a point, the inner ones are the outer ones again.
        let inner = inner.filter(|_| self.radius > 0.0 && other.radius > 0.0);
        self.tangents(other.center, other.radius).chain(inner).collect()
    }

    /// The area that it shares with `other`, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let [a, b] = [1.0, 9.0].map(|radius| Circle::new(Vec2::default(), radius));
    /// assert_eq!(a.overlap_area(b), std::f64::consts::PI);
    /// ```
    #[doc(alias = "intersection area")]
    pub fn overlap_area(self, other: Circle) -> f64 {
        let apart = self.center.distance(other.center);
        if apart >= self.radius + other.radius {
            return 0.0;
        } else if apart <= (self.radius - other.radius).abs() {
            return PI * self.radius.min(other.radius).powi(2);
        }
        let cap = |own: Circle, (along, across): (f64, f64)| {
            own.radius * own.radius * across.atan2(along) - along * across
        };
        cap(self, self.chord(other)) + cap(other, other.chord(self))
    }

    /// How far from its centre the chord that it shares with `other` is, and half that chord.
    fn chord(self, other: Circle) -> (f64, f64) {
        let apart = self.center.distance(other.center);
        let (sum, difference) = (self.radius + other.radius, self.radius - other.radius);
        // Heron's formula, whose factors lose nothing when the circles nearly touch.
        let area =
            ((sum + apart) * (sum - apart) * (apart + difference) * (apart - difference)).sqrt();
        ((apart + sum * difference / apart) / 2.0, area / (2.0 * apart))
    }

    /// Those with the circle about `center`, which is on the line's other side if `radius` is negative.
    fn tangents(self, center: Vec2, radius: f64) -> impl Iterator<Item = (Vec2, Vec2)> {
        let (offset, excess) = (center - self.center, self.radius - radius);
        let legs = other_legs(offset.length(), excess, self.size().max(center.size()));
        // Two points have one line through them, whichever side it is taken to be on.
        let most = if self.radius == 0.0 && radius == 0.0 { 1 } else { 2 };
        legs.take(if self.center.is_near(center) { 0 } else { most }).map(move |leg| {
            let normal = (offset * excess + offset.perpendicular() * leg) / offset.dot(offset);
            (self.center + normal * self.radius, center + normal * radius)
        })
    }

    fn size(self) -> f64 {
        self.center.size() + self.radius
    }
}

/// The other leg of a right triangle, with both signs; or 0 once, or nothing if there is none.
fn other_legs(hypotenuse: f64, leg: f64, size: f64) -> impl Iterator<Item = f64> {
    let other = ((hypotenuse - leg) * (hypotenuse + leg)).sqrt();
    let legs = match sign(hypotenuse - leg.abs(), size) {
        Ordering::Less => Vec::new(),
        Ordering::Equal => vec![0.0],
        Ordering::Greater => vec![-other, other],
    };
    legs.into_iter()
}
