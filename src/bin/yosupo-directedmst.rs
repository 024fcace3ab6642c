//! Directed MST
//!
//! - Source: <https://judge.yosupo.jp/problem/directedmst>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! Each chosen arc gives the parent of the node that it leads to.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, count) = (input.int("N", 1u32..=1 << 24)?, input.int("M", 0..=1 << 24)?);
    let node = |input: &mut Input| input.int("a node", 0..nodes);
    let root = node(input)?;
    let arcs =
        input.repeat(count, |input| Ok((node(input)?, node(input)?, input.read::<u32>()?)))?;
    let tree = Graph::directed(nodes as usize, &arcs).min_arborescence(root as usize);
    let (weight, chosen) =
        tree.ok_or_else(|| input.fault("the arcs", "a way to every node", "none"))?;
    let mut parents = vec![root; nodes as usize];
    for (from, to, _) in chosen.iter().map(|&number| arcs[number]) {
        parents[to as usize] = from;
    }
    output.line(weight);
    output.line(parents);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
