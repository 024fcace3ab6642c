//! Sort Points by Argument
//!
//! - Source: <https://judge.yosupo.jp/problem/sort_points_by_argument>
//! - Family: geometry
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! The library's order is that of `atan2`, with no rounding.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let count = input.int("N", 0..=1 << 24)?;
    let mut points: Vec<Point> = input.vec(count)?;
    sort_by_angle(&mut points);
    output.lines(points.iter().map(|point| (point.x, point.y)));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
