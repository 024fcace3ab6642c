//! Furthest Pair of Points
//!
//! - Source: <https://judge.yosupo.jp/problem/furthest_pair>
//! - Family: geometry
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! Calipers go round the convex hull.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let count = input.int("N", 2..=1 << 24)?;
    let coordinate = |input: &mut Input| input.int("a coordinate", -1 << 61..=1 << 61);
    let points =
        input.repeat(count, |input| Ok(Point::new(coordinate(input)?, coordinate(input)?)))?;
    output.line(furthest_pair(&points));
    Ok(())
}

fn main() {
    io::run_fast(io::each_case(solve))
}
