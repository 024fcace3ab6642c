//! Dominator Tree
//!
//! - Source: <https://judge.yosupo.jp/problem/dominatortree>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The root is its own dominator, and a node out of reach has none, as in the library.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, count) = (input.int("N", 1u32..=1 << 24)?, input.int("M", 0..=1 << 24)?);
    let node = |input: &mut Input| input.int("a node", 0..nodes);
    let (root, arcs) =
        (node(input)?, input.repeat(count, |input| Ok((node(input)?, node(input)?)))?);
    output.line(Graph::directed(nodes as usize, &arcs).dominators(root as usize));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
