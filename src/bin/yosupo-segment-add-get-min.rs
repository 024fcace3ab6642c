//! Segment Add Get Min
//!
//! - Source: <https://judge.yosupo.jp/problem/segment_add_get_min>
//! - Family: collections
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The queries are read first, so that the Li Chao tree is over only the xs that are asked about.

use ojkit::contest::*;

enum Query {
    Add(std::ops::Range<i64>, i64, i64),
    Ask(i64),
}

fn segment(input: &mut Input) -> io::Result<Query> {
    let xs = input.read()?..input.read()?;
    Ok(Query::Add(xs, input.int("a", -1 << 30..=1 << 30)?, input.int("b", -1 << 60..=1 << 60)?))
}

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (segments, count) = (input.int("N", 0..=1 << 24)?, input.int("Q", 0..=1 << 24)?);
    let (mut queries, mut xs) = (input.repeat(segments, segment)?, Vec::new());
    for _ in 0..count {
        if input.int("t", 0u8..=1)? == 0 {
            queries.push(segment(input)?);
        } else {
            xs.push(input.int("p", -1 << 30..=1 << 30)?);
            queries.push(Query::Ask(xs[xs.len() - 1]));
        }
    }
    let mut lines = LiChaoTree::over(xs, Min);
    for query in queries {
        match query {
            Query::Add(xs, slope, intercept) => lines.add_segment(xs, slope, intercept),
            Query::Ask(x) => output.line(OrElse(lines.best(x), "INFINITY")),
        }
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
