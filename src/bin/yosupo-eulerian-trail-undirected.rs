//! Eulerian Trail (Undirected)
//!
//! - Source: <https://judge.yosupo.jp/problem/eulerian_trail_undirected>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! Hierholzer's algorithm gives its nodes and its edges.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, count) = (input.int("N", 1u32..=1 << 24)?, input.int("M", 0..=1 << 24)?);
    let edges =
        input.repeat(count, |input| Ok((input.int("u", 0..nodes)?, input.int("v", 0..nodes)?)))?;
    let trail = Graph::undirected(nodes as usize, &edges).euler_trail();
    output.line(Yes(trail.is_some()));
    if let Some(trail) = trail {
        output.lines([trail.nodes, trail.edges]);
    }
    Ok(())
}

fn main() {
    io::run_fast(io::each_case(solve))
}
