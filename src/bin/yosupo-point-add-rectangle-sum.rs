//! Point Add Rectangle Sum
//!
//! - Source: <https://judge.yosupo.jp/problem/point_add_rectangle_sum>
//! - Family: collections
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The queries are read first, so that each later point can start with a weight of 0.

use ojkit::contest::*;

enum Query {
    Add((i64, i64), u32),
    Sum([i64; 4]),
}

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (count, more) = (input.int("N", 0..=1 << 24)?, input.int("Q", 0..=1 << 24)?);
    let point = |input: &mut Input| Ok((input.read()?, input.read()?, input.read::<u32>()?.into()));
    let mut points: Vec<(i64, i64, u64)> = input.repeat(count, point)?;
    let queries = input.repeat(more, |input| {
        if input.int("t", 0u8..=1)? == 1 {
            return Ok(Query::Sum(input.read()?));
        }
        let (x, y, weight) = input.read()?;
        points.push((x, y, 0));
        Ok(Query::Add((x, y), weight))
    })?;
    let mut weights = RectangleSums::new(&points);
    for query in queries {
        match query {
            Query::Add(place, weight) => weights.add(place, weight.into()),
            Query::Sum([left, down, right, up]) => output.line(weights.sum(left..right, down..up)),
        }
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
