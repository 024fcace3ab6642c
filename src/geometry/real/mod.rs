//! Geometry in `f64`: vectors, lines, circles and half-planes.

mod circle;
mod half_planes;
mod line;
mod vector;

use std::cmp::Ordering;

pub use self::circle::Circle;
pub use self::half_planes::{half_plane_intersection, polygon_area};
pub use self::line::Line;
pub use self::vector::Vec2;

/// Two directions are parallel if the sine of their angle is at most this.
const PARALLEL: f64 = 1e-12;

/// The sign of `length`, which is 0 within the tolerance. It came from numbers up to `size`.
#[inline]
fn sign(length: f64, size: f64) -> Ordering {
    let tolerance = (size * 1e-14).max(1e-9);
    (length > tolerance).cmp(&(length < -tolerance))
}
