//! Vertex Set Path Composite
//!
//! - Source: <https://judge.yosupo.jp/problem/vertex_set_path_composite>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! Linear functions do not commute, and a path is folded in its own order.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, queries) = (input.int("N", 1..=1 << 24)?, input.int("Q", 0u32..)?);
    let node = |input: &mut Input| input.int("a node", 0..nodes);
    let values: Vec<(Mint, Mint)> = input.vec(nodes)?;
    let edges = input.repeat(nodes - 1, |input| Ok((node(input)? as u32, node(input)? as u32)))?;
    let tree = Tree::try_from_edges(nodes, &edges, 0)
        .ok_or_else(|| input.fault("the edges", "a tree", "a cycle"))?;
    let mut functions = PathFolds::with(&tree, values, Affine);
    for _ in 0..queries {
        if input.int("t", 0u8..=1)? == 0 {
            functions.set(node(input)?, input.read()?);
        } else {
            let (a, b) = functions.fold_path(node(input)?, node(input)?);
            output.line(a * input.read::<Mint>()? + b);
        }
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
