//! Point in Polygon
//!
//! - Source: <https://cses.fi/problemset/task/2192>
//! - Family: geometry
//! - Limits: 1 s, 512 MB
//! - Checker: tokens
//!
//! A ray from a point inside crosses an odd number of sides.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (corners, queries) = (input.int("n", 3..=1000)?, input.int("m", 0..=1000)?);
    let coordinate = |input: &mut Input| input.int("a coordinate", -1 << 61..=1 << 61);
    let point = |input: &mut Input| Ok(Point::new(coordinate(input)?, coordinate(input)?));
    let polygon = input.repeat(corners, point)?;
    for _ in 0..queries {
        output.line(locate_in_polygon(point(input)?, &polygon));
    }
    Ok(())
}

fn main() {
    io::run(solve)
}
