//! Maximum Independent Set
//!
//! - Source: <https://judge.yosupo.jp/problem/maximum_independent_set>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! Branching on a node of the highest degree is quick for so few.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, count) = (input.int("N", 1..=64)?, input.int("M", 0..=1 << 24)?);
    let edges =
        input.repeat(count, |input| Ok((input.int("u", 0..nodes)?, input.int("v", 0..nodes)?)))?;
    let chosen = Graph::undirected(nodes, &edges).max_independent_set();
    output.line(chosen.len());
    output.line(chosen);
    Ok(())
}

fn main() {
    io::run(solve)
}
