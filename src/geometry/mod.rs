//! Geometry in the plane: exact on integer [`Point`]s, and within a tolerance on real [`Vec2`]s.
//!
//! Anticlockwise is from the x axis towards the y axis. An exact function states the coordinates
//! that it takes, never overflows on those, and panics on others.
//!
//! ```
//! use ojkit::geometry::{Point, convex_hull, twice_area};
//!
//! let posts = [(0, 0), (4, 0), (1, 1), (0, 3)].map(Point::from);
//! assert_eq!(twice_area(&convex_hull(&posts)), 12);
//! ```
//!
//! # Tolerance
//!
//! In reals, two points, or a point and a line or a circle, touch if they are within 1e-9, or within
//! 1e-14 of the greatest coordinate or radius if that is more. Lines are parallel within 1e-12
//! radians. Where the input is in integers, decide with the exact functions, and only then measure.

mod angle;
mod closest_pair;
mod convex;
mod enclosing;
mod hull;
mod manhattan;
mod operators;
mod point;
mod real;
mod segments;
mod union_area;

pub use self::angle::sort_by_angle;
pub use self::closest_pair::closest_pair;
pub use self::convex::{furthest_pair, minkowski_sum};
pub use self::enclosing::{ExactCircle, enclosing_circle};
pub use self::hull::convex_hull;
pub use self::manhattan::manhattan_mst;
pub use self::point::{Point, twice_area};
pub use self::real::{Circle, Line, Vec2, half_plane_intersection, polygon_area};
pub use self::segments::{Location, locate_in_hull, locate_in_polygon, on_segment, segments_meet};
pub use self::union_area::union_area;
