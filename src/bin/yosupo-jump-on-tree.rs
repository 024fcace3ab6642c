//! Jump on Tree
//!
//! - Source: <https://judge.yosupo.jp/problem/jump_on_tree>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The node is an ancestor of one end or of the other.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, queries) = (input.int("N", 1..=1 << 24)?, input.int("Q", 0u32..)?);
    let node = |input: &mut Input| input.int("a node", 0..nodes);
    let edges = input.repeat(nodes - 1, |input| Ok((node(input)? as u32, node(input)? as u32)))?;
    let tree = Tree::try_from_edges(nodes, &edges, 0)
        .ok_or_else(|| input.fault("the edges", "a tree", "a cycle"))?;
    for _ in 0..queries {
        output.line(tree.jump(node(input)?, node(input)?, input.read()?));
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
