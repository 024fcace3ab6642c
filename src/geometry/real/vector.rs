use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use super::sign;
use crate::geometry::Point;
use crate::io::{self, Input, Print, Readable};

/// A point or a vector in reals. It is read as `x y`, and printed so, with 10 decimals or `{:.N}`.
///
/// `+` and `-`, and `*` and `/` by a number, take O(1). `==` is exact: see [`is_near`](Vec2::is_near).
///
/// ```
/// # use ojkit::contest::*;
/// let middle = (Vec2::new(1.0, 0.0) + Vec2::from(Point::new(2, 1))) / 2.0;
/// assert_eq!(format!("{:.1}", middle), "1.5 0.5");
/// ```
#[doc(alias = "RealPoint", alias = "PointF", alias = "complex")]
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Vec2 {
    /// Rightwards.
    pub x: f64,
    /// Upwards.
    pub y: f64,
}

impl Vec2 {
    /// Takes O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Vec2::new(3.0, 4.0).y, 4.0);
    /// ```
    pub const fn new(x: f64, y: f64) -> Vec2 {
        Vec2 { x, y }
    }

    /// The vector of `length` at `angle` radians, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(Vec2::polar(2.0, std::f64::consts::PI).is_near(Vec2::new(-2.0, 0.0)));
    /// ```
    pub fn polar(length: f64, angle: f64) -> Vec2 {
        Vec2::new(angle.cos(), angle.sin()) * length
    }

    /// The dot product, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Vec2::new(3.0, 4.0).dot(Vec2::new(1.0, 1.0)), 7.0);
    /// ```
    pub fn dot(self, other: Vec2) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product, in O(1): positive if `other` is anticlockwise of it.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Vec2::new(2.0, 0.0).cross(Vec2::new(1.0, 3.0)), 6.0);
    /// ```
    pub fn cross(self, other: Vec2) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// Its length, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Vec2::new(3.0, 4.0).length(), 5.0);
    /// ```
    #[doc(alias = "abs", alias = "norm")]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// How far it is from `other`, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Vec2::new(4.0, 5.0).distance(Vec2::new(1.0, 1.0)), 5.0);
    /// ```
    #[doc(alias = "dist")]
    pub fn distance(self, other: Vec2) -> f64 {
        (self - other).length()
    }

    /// Whether it is `other`, within the [tolerance](crate::geometry#tolerance), in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(Vec2::new(0.1 + 0.2, 0.0).is_near(Vec2::new(0.3, 0.0)));
    /// ```
    pub fn is_near(self, other: Vec2) -> bool {
        sign(self.distance(other), self.size()) == Ordering::Equal
    }

    /// Its angle in radians, from -π to π, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Vec2::new(0.0, 2.0).angle(), std::f64::consts::FRAC_PI_2);
    /// ```
    #[doc(alias = "arg", alias = "atan2")]
    pub fn angle(self) -> f64 {
        self.y.atan2(self.x)
    }

    /// It with the length 1, in O(1). Panics if it is zero.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Vec2::new(0.0, 2.0).unit(), Vec2::new(0.0, 1.0));
    /// ```
    #[doc(alias = "normalize")]
    #[track_caller]
    pub fn unit(self) -> Vec2 {
        assert!(self.length() > 0.0, "the zero vector has no direction");
        self / self.length()
    }

    /// It turned anticlockwise by a right angle, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Vec2::new(2.0, 1.0).perpendicular(), Vec2::new(-1.0, 2.0));
    /// ```
    #[doc(alias = "perp", alias = "rot90", alias = "normal")]
    pub fn perpendicular(self) -> Vec2 {
        Vec2::new(-self.y, self.x)
    }

    /// It turned anticlockwise by `angle` radians, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(Vec2::new(2.0, 1.0).rotated(std::f64::consts::PI).is_near(Vec2::new(-2.0, -1.0)));
    /// ```
    pub fn rotated(self, angle: f64) -> Vec2 {
        self * angle.cos() + self.perpendicular() * angle.sin()
    }

    /// The point of the segment from `a` to `b` that is nearest to it, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let (a, b) = (Vec2::new(0.0, 0.0), Vec2::new(4.0, 0.0));
    /// assert_eq!(Vec2::new(9.0, 1.0).nearest_on((a, b)), b);
    /// ```
    #[doc(alias = "distance to segment", alias = "segDist")]
    pub fn nearest_on(self, (a, b): (Vec2, Vec2)) -> Vec2 {
        let (along, whole) = ((self - a).dot(b - a), (b - a).dot(b - a));
        if along >= whole { b } else { a + (b - a) * (along / whole).max(0.0) }
    }

    pub(super) fn size(self) -> f64 {
        self.x.abs().max(self.y.abs())
    }
}

macro_rules! with_vectors {
    ($name:ident $method:ident $assign:ident $assigning:ident) => {
        impl $name for Vec2 {
            type Output = Vec2;

            fn $method(self, other: Vec2) -> Vec2 {
                Vec2::new(self.x.$method(other.x), self.y.$method(other.y))
            }
        }

        impl $assign for Vec2 {
            fn $assigning(&mut self, other: Vec2) {
                *self = (*self).$method(other);
            }
        }
    };
}

with_vectors!(Add add AddAssign add_assign);
with_vectors!(Sub sub SubAssign sub_assign);

impl Mul<f64> for Vec2 {
    type Output = Vec2;

    fn mul(self, factor: f64) -> Vec2 {
        Vec2::new(self.x * factor, self.y * factor)
    }
}

impl Mul<Vec2> for f64 {
    type Output = Vec2;

    fn mul(self, vector: Vec2) -> Vec2 {
        vector * self
    }
}

impl Div<f64> for Vec2 {
    type Output = Vec2;

    fn div(self, divisor: f64) -> Vec2 {
        Vec2::new(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Vec2 {
    type Output = Vec2;

    fn neg(self) -> Vec2 {
        Vec2::new(-self.x, -self.y)
    }
}

impl From<(f64, f64)> for Vec2 {
    fn from((x, y): (f64, f64)) -> Vec2 {
        Vec2 { x, y }
    }
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Vec2 {
        Vec2::new(point.x as f64, point.y as f64)
    }
}

impl fmt::Display for Vec2 {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A judge that compares text would refuse -0.0.
        let decimals = f.precision().unwrap_or(10);
        let tidy =
            |value: f64| if value.abs() * 10f64.powi(decimals as i32) <= 0.5 { 0.0 } else { value };
        write!(f, "{1:.0$} {2:.0$}", decimals, tidy(self.x), tidy(self.y))
    }
}

impl Print for Vec2 {}

impl Readable for Vec2 {
    fn read(input: &mut Input) -> io::Result<Vec2> {
        Ok(Vec2 { x: input.read()?, y: input.read()? })
    }
}
