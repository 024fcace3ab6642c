//! Frequency Table of Tree Distance
//!
//! - Source: <https://judge.yosupo.jp/problem/frequency_table_of_tree_distance>
//! - Family: graph
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! At each centroid, the depths in its branches are convolved.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let nodes = input.int("N", 1u32..=1 << 24)?;
    let node = |input: &mut Input| input.int("a node", 0..nodes);
    let edges = input.repeat(nodes as usize - 1, |input| Ok((node(input)?, node(input)?)))?;
    let tree = Some(Graph::undirected(nodes as usize, &edges)).filter(Graph::is_tree);
    let counts =
        tree.ok_or_else(|| input.fault("the edges", "a tree", "a cycle"))?.distance_counts();
    output.line(&counts[1..]);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
