//! Cycle Detection (Directed)
//!
//! - Source: <https://judge.yosupo.jp/problem/cycle_detection>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! A depth-first search finds one.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, count) = (input.int("N", 1u32..=1 << 24)?, input.int("M", 0..=1 << 24)?);
    let arcs =
        input.repeat(count, |input| Ok((input.int("u", 0..nodes)?, input.int("v", 0..nodes)?)))?;
    let cycle = Graph::directed(nodes as usize, &arcs).find_cycle();
    output.line(cycle.as_ref().map(|cycle| cycle.edges.len()));
    output.lines(cycle.unwrap_or_default().edges);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
