//! Matching on General Graph
//!
//! - Source: <https://judge.yosupo.jp/problem/general_matching>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! The blossom algorithm gives the edges' numbers.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, count) = (input.int("N", 1u32..=1 << 24)?, input.int("M", 0..=1 << 24)?);
    let edges =
        input.repeat(count, |input| Ok((input.int("u", 0..nodes)?, input.int("v", 0..nodes)?)))?;
    let chosen = Graph::undirected(nodes as usize, &edges).general_matching();
    output.line(chosen.len());
    output.lines(chosen.iter().map(|&number| edges[number]));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
