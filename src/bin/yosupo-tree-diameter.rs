//! Tree Diameter
//!
//! - Source: <https://judge.yosupo.jp/problem/tree_diameter>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! The longest path goes down twice from its highest node.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let nodes = input.int("N", 1u32..=1 << 24)?;
    let node = |input: &mut Input| input.int("a node", 0..nodes);
    let edges = input.repeat(nodes as usize - 1, |input| {
        Ok((node(input)?, node(input)?, input.read::<u32>()?))
    })?;
    let tree = Some(Graph::undirected(nodes as usize, &edges)).filter(Graph::is_tree);
    let (weight, path) =
        tree.ok_or_else(|| input.fault("the edges", "a tree", "a cycle"))?.diameter();
    output.line((weight, path.nodes.len()));
    output.line(path.nodes);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
