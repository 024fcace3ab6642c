//! Enumerate Triangles
//!
//! - Source: <https://judge.yosupo.jp/problem/enumerate_triangles>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The whole sum fits 128 bits, so it is reduced once.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (nodes, count) = (input.int("N", 1u32..=1 << 24)?, input.int("M", 0..=1 << 20)?);
    let values = input.repeat(nodes as usize, |input| input.int("x", 0u64..1 << 30))?;
    let edges =
        input.repeat(count, |input| Ok((input.int("u", 0..nodes)?, input.int("v", 0..nodes)?)))?;
    let mut sum = 0;
    Graph::undirected(nodes as usize, &edges)
        .for_each_triangle(|a, b, c| sum += (values[a] * values[b]) as u128 * values[c] as u128);
    output.line(Mod998244353::new(sum));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
