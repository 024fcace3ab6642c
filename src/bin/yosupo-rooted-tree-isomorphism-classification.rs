//! Rooted Tree Isomorphism Classification
//!
//! - Source: <https://judge.yosupo.jp/problem/rooted_tree_isomorphism_classification>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! The classes are numbered from 0 with no gaps.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, mut parents) = (input.int("N", 1u32..=1 << 24)?, Vec::new());
    for node in 1..nodes {
        parents.push(input.int("p", 0..node)?);
    }
    let mut classes = TreeClasses::new();
    let of_nodes = classes.of_subtrees(&Tree::from_parents(&parents));
    output.line(classes.count());
    output.line(of_nodes);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
