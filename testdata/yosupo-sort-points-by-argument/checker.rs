//! Points of one angle may be in any order, so each must have the direction of the answer's.

use ojkit::contest::*;
use ojkit::jury::{self, require};

/// The origin has the angle 0.
fn direction(point: Point) -> Point {
    let divisor = gcd(point.x.abs(), point.y.abs());
    if divisor == 0 { Point::new(1, 0) } else { point / divisor }
}

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let count = input.read()?;
    let points: Vec<Point> = output.vec(count)?;
    require(points.sorted() == input.vec(count)?.sorted(), "those are not the points")?;
    for (point, expected) in points.into_iter().zip(answer.vec(count)?) {
        require(
            direction(point) == direction(expected),
            format_args!("{} is out of order", point),
        )?;
    }
    Ok(())
}

fn main() {
    jury::check(check)
}
