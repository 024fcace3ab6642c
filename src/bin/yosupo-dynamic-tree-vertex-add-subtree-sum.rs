//! Dynamic Tree Vertex Add Subtree Sum
//!
//! - Source: <https://judge.yosupo.jp/problem/dynamic_tree_vertex_add_subtree_sum>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The subtree of v below p is its subtree when p is the root.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, queries) = (input.int("N", 1..=1 << 24)?, input.int("Q", 0..=1 << 24)?);
    let node = |input: &mut Input| input.int("a node", 0..nodes);
    let amount = |input: &mut Input| input.int("a value", 0i64..=1 << 30);
    let no_tree = |input: &Input| input.fault("the edges", "a tree", "another graph");
    let mut forest = SubtreeLinkCutTree::with(input.repeat(nodes, amount)?, Sum);
    let edges = input.repeat(nodes - 1, |input| Ok((node(input)? as u32, node(input)? as u32)))?;
    forest.link_tree(&Tree::try_from_edges(nodes, &edges, 0).ok_or_else(|| no_tree(input))?);
    for _ in 0..queries {
        match (input.int("t", 0u8..=2)?, node(input)?) {
            (0, u) if forest.cut(u, node(input)?) && forest.link(node(input)?, node(input)?) => {}
            (0, _) => return Err(no_tree(input)),
            (1, p) => forest.set(p, forest.get(p) + amount(input)?),
            (_, v) => output.line(forest.fold_subtree(v, node(input)?)),
        }
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
