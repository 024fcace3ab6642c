//! Minimum Enclosing Circle
//!
//! - Source: <https://judge.yosupo.jp/problem/minimum_enclosing_circle>
//! - Family: geometry
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! A point may miss the circle by less than an `f64` can show, so the circle is the exact one.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let count = input.int("N", 1..=1 << 24)?;
    let coordinate = |input: &mut Input| input.int("a coordinate", -1_000_000_000..=1_000_000_000);
    let points =
        input.repeat(count, |input| Ok(Point::new(coordinate(input)?, coordinate(input)?)))?;
    let circle = enclosing_circle(&points).expect("there is a point");
    let digit = |&point: &Point| if circle.locate(point) == Location::Boundary { '1' } else { '0' };
    output.line(points.iter().map(digit).collect::<String>());
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
