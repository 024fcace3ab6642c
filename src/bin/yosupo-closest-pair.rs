//! Closest Pair of Points
//!
//! - Source: <https://judge.yosupo.jp/problem/closest_pair>
//! - Family: geometry
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! Divide and conquer finds it, in whole numbers.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let count = input.int("N", 2..=1 << 24)?;
    let coordinate = |input: &mut Input| input.int("a coordinate", -1 << 61..=1 << 61);
    let points =
        input.repeat(count, |input| Ok(Point::new(coordinate(input)?, coordinate(input)?)))?;
    output.line(closest_pair(&points));
    Ok(())
}

fn main() {
    io::run_fast(io::each_case(solve))
}
