//! Area of Union of Rectangles
//!
//! - Source: <https://judge.yosupo.jp/problem/area_of_union_of_rectangles>
//! - Family: geometry
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! A line sweeps across them.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let count = input.int("N", 0..=1 << 24)?;
    let corner = |input: &mut Input| {
        Ok(Point::new(input.read::<i32>()?.into(), input.read::<i32>()?.into()))
    };
    output.line(union_area(&input.repeat(count, |input| Ok((corner(input)?, corner(input)?)))?));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
