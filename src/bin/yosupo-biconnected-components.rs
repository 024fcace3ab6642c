//! Biconnected Components
//!
//! - Source: <https://judge.yosupo.jp/problem/biconnected_components>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! A node with no neighbour is a block, as in the library.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, count) = (input.int("N", 1u32..=1 << 24)?, input.int("M", 0..=1 << 24)?);
    let edges =
        input.repeat(count, |input| Ok((input.int("a", 0..nodes)?, input.int("b", 0..nodes)?)))?;
    let blocks = Graph::undirected(nodes as usize, &edges).blocks();
    output.line(blocks.count());
    for members in (0..blocks.count()).map(|block| blocks.members(block)) {
        output.list(std::iter::once(members.len()).chain(members));
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
