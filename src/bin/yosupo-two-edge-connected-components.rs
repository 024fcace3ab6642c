//! Two-Edge-Connected Components
//!
//! - Source: <https://judge.yosupo.jp/problem/two_edge_connected_components>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! They are what the bridges part.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, count) = (input.int("N", 1u32..=1 << 24)?, input.int("M", 0..=1 << 24)?);
    let edges =
        input.repeat(count, |input| Ok((input.int("a", 0..nodes)?, input.int("b", 0..nodes)?)))?;
    let components = Graph::undirected(nodes as usize, &edges).two_edge_components();
    output.line(components.count());
    for members in (0..components.count()).map(|component| components.members(component)) {
        output.list(std::iter::once(members.len()).chain(members));
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
