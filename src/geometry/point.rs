use std::fmt;

use crate::io::{self, Input, Print, Readable};

/// A point or a vector. Points sort by `x` and then `y`, and are read and printed as `x y`.
///
/// `+` and `-`, and `*` and `/` by an integer, take O(1), and panic if they overflow. `/` rounds
/// towards zero.
///
/// ```
/// # use ojkit::contest::*;
/// let corner: Point = Input::new(&b"3 -4"[..]).read()?;
/// assert_eq!((corner * 2 + Point::new(1, 1)).to_string(), "7 -7");
/// # Ok::<(), io::Error>(())
/// ```
#[doc(alias = "vector")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Rightwards.
    pub x: i64,
    /// Upwards.
    pub y: i64,
}

impl Point {
    /// Takes O(1).
    ///
    /// ```
    /// assert_eq!(ojkit::geometry::Point::new(3, 4).y, 4);
    /// ```
    #[inline]
    pub const fn new(x: i64, y: i64) -> Point {
        Point { x, y }
    }

    /// The dot product, in O(1). Panics only if all four coordinates are `i64::MIN`.
    ///
    /// ```
    /// let side = ojkit::geometry::Point::new(3, 4);
    /// assert_eq!(side.dot(side), 25);
    /// ```
    #[doc(alias = "dist2", alias = "norm")]
    #[inline]
    #[track_caller]
    pub fn dot(self, other: Point) -> i128 {
        let (across, up) = (self.x as i128 * other.x as i128, self.y as i128 * other.y as i128);
        across.checked_add(up).expect("the dot product overflows")
    }

    /// The cross product, in O(1): positive if `other` is anticlockwise of it, and 0 if in line.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Point::new(2, 0).cross(Point::new(1, 3)), 6);
    /// ```
    #[doc(alias = "ccw", alias = "det", alias = "orientation")]
    #[inline]
    pub fn cross(self, other: Point) -> i128 {
        self.x as i128 * other.y as i128 - self.y as i128 * other.x as i128
    }
}

/// Polygon area, doubled, by the shoelace formula: negative if the corners go clockwise.
///
/// The polygon must not cross itself. Takes O(len). Panics if the sum overflows, which takes
/// coordinates near 2^63.
///
/// ```
/// use ojkit::geometry::{Point, twice_area};
///
/// assert_eq!(twice_area(&[(0, 0), (4, 0), (0, 3)].map(Point::from)), 12);
/// ```
#[doc(alias = "shoelace", alias = "polygon_area", alias = "polygonArea2")]
#[track_caller]
pub fn twice_area(corners: &[Point]) -> i128 {
    let mut sides = corners.iter().zip(corners.iter().cycle().skip(1));
    sides.try_fold(0i128, |sum, (a, &b)| sum.checked_add(a.cross(b))).expect("the area overflows")
}

/// Panics unless each coordinate's size is below 2^`bits`. With 62, differences can be multiplied.
#[inline]
#[track_caller]
pub(super) fn within_limit(points: &[Point], bits: u32) {
    let sizes = points.iter().fold(0, |all, p| all | p.x.unsigned_abs() | p.y.unsigned_abs());
    assert!(sizes >> bits == 0, "a coordinate's size must be below 2^{}", bits);
}

/// A number that sorts as `coordinate` does.
#[inline]
pub(super) fn sort_key(coordinate: i64) -> u64 {
    (coordinate ^ i64::MIN) as u64
}

/// Positive if `c` is to the left of the line from `a` to `b`.
#[inline]
pub(super) fn turn(a: Point, b: Point, c: Point) -> i128 {
    Point::new(b.x - a.x, b.y - a.y).cross(Point::new(c.x - a.x, c.y - a.y))
}

#[inline]
pub(super) fn distance_squared(a: Point, b: Point) -> i128 {
    let (across, up) = ((a.x - b.x) as i128, (a.y - b.y) as i128);
    across * across + up * up
}

impl From<(i64, i64)> for Point {
    #[inline]
    fn from((x, y): (i64, i64)) -> Point {
        Point { x, y }
    }
}

impl From<Point> for (i64, i64) {
    #[inline]
    fn from(point: Point) -> (i64, i64) {
        (point.x, point.y)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

impl Readable for Point {
    #[inline(always)]
    fn read(input: &mut Input) -> io::Result<Point> {
        Ok(Point { x: input.read()?, y: input.read()? })
    }
}

impl Print for Point {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        self.x.print(text);
        text.push(b' ');
        self.y.print(text);
    }
}
