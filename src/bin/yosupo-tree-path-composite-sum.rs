//! Tree Path Composite Sum
//!
//! - Source: <https://judge.yosupo.jp/problem/tree_path_composite_sum>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! An edge turns the sum s of n values into bs + cn, so rerooting keeps both.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let nodes = input.int("N", 1u32..=1 << 24)?;
    let node = |input: &mut Input| input.int("a node", 0..nodes);
    let values: Vec<Mint> = input.vec(nodes as usize)?;
    let edge = |input: &mut Input| Ok((node(input)?, node(input)?, input.read::<(Mint, Mint)>()?));
    let tree = Some(Graph::undirected(nodes as usize, &input.repeat(nodes as usize - 1, edge)?))
        .filter(Graph::is_tree);
    let sums = tree.ok_or_else(|| input.fault("the edges", "a tree", "a cycle"))?.reroot(
        Pair(Sum, Sum),
        |(sum, count): (Mint, u32), node| (sum + values[node], count + 1),
        |(sum, count), (_, _, (b, c))| (b * sum + c * count, count),
    );
    output.list(sums.iter().map(|&(sum, _)| sum));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
