//! Unionfind with Potential
//!
//! - Source: <https://judge.yosupo.jp/problem/unionfind_with_potential>
//! - Family: collections
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! Each fact is a difference modulo 998244353.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (len, queries) = (input.int("N", 1..=1 << 24)?, input.int("Q", 0u32..)?);
    let mut known = WeightedDisjointSets::<Mod998244353>::new(len, Sum);
    for _ in 0..queries {
        let (kind, u, v) =
            (input.int("t", 0u8..=1)?, input.int("u", 0..len)?, input.int("v", 0..len)?);
        match kind {
            0 => output.line(known.relate(v, u, input.read()?) as u8),
            _ => output.line(known.difference(v, u)),
        }
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
