//! Dynamic Tree Vertex Set Path Composite
//!
//! - Source: <https://judge.yosupo.jp/problem/dynamic_tree_vertex_set_path_composite>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! A link-cut tree folds a path in its own order.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, queries) = (input.int("N", 1..=1 << 24)?, input.int("Q", 0u32..)?);
    let node = |input: &mut Input| input.int("a node", 0..nodes);
    let no_tree = |input: &Input| input.fault("the edges", "a tree", "another graph");
    let mut forest = LinkCutTree::with(input.vec::<(Mint, Mint)>(nodes)?, Affine);
    let edges = input.repeat(nodes - 1, |input| Ok((node(input)? as u32, node(input)? as u32)))?;
    forest.link_tree(&Tree::try_from_edges(nodes, &edges, 0).ok_or_else(|| no_tree(input))?);
    for _ in 0..queries {
        match (input.int("t", 0u8..=2)?, node(input)?) {
            (0, u) if forest.cut(u, node(input)?) && forest.link(node(input)?, node(input)?) => {}
            (0, _) => return Err(no_tree(input)),
            (1, p) => forest.set(p, input.read()?),
            (_, u) => {
                let (function, x) = (forest.fold_path(u, node(input)?), input.read::<Mint>()?);
                output.line(function.map(|(a, b)| a * x + b));
            }
        }
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
