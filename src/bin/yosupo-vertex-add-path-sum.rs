//! Vertex Add Path Sum
//!
//! - Source: <https://judge.yosupo.jp/problem/vertex_add_path_sum>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! A path is a few ranges of positions, and a Fenwick tree sums each.

use ojkit::prelude::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, queries) = (input.int("N", 1..=1 << 24)?, input.int("Q", 0u32..)?);
    let node = |input: &mut Input| input.int("a node", 0..nodes);
    let values = input.repeat(nodes, |input| input.int("a", 0u64..=1 << 30))?;
    let edges = input.repeat(nodes - 1, |input| Ok((node(input)? as u32, node(input)? as u32)))?;
    let tree = Tree::try_from_edges(nodes, &edges, 0)
        .ok_or_else(|| input.fault("the edges", "a tree", "a cycle"))?;
    let in_order: Vec<u64> = (0..nodes).map(|at| values[tree.node_at(at)]).collect();
    let mut sums = Fenwick::new(&in_order);
    for _ in 0..queries {
        if input.int("t", 0u8..=1)? == 0 {
            sums.add(tree.position(node(input)?), input.int("x", 0..=1 << 30)?);
        } else {
            output.line(
                tree.path(node(input)?, node(input)?).map(|range| sums.sum(range)).sum::<u64>(),
            );
        }
    }
    Ok(())
}

fn main() {
    io::run(solve)
}
