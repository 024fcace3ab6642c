//! Manhattan MST
//!
//! - Source: <https://judge.yosupo.jp/problem/manhattanmst>
//! - Family: geometry
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! Each point needs an edge only to its nearest in each eighth of the plane.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let count = input.int("N", 0..=1 << 24)?;
    let coordinate = |input: &mut Input| input.int("a coordinate", -1 << 39..=1 << 39);
    let points =
        input.repeat(count, |input| Ok(Point::new(coordinate(input)?, coordinate(input)?)))?;
    let (weight, edges) = manhattan_mst(&points);
    output.line(weight);
    output.lines(edges);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
