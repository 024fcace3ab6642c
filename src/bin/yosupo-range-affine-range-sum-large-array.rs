//! Range Affine Range Sum (Large Array)
//!
//! - Source: <https://judge.yosupo.jp/problem/range_affine_range_sum_large_array>
//! - Family: collections
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! A sparse segment tree stores only the runs that a change splits.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (len, queries) = (input.int("N", 1..)?, input.int("Q", 0u32..)?);
    let mut sums = SparseSegmentTree::lazy(len, Mint::new(0), Sum, RangeAffine);
    for _ in 0..queries {
        let (kind, start) = (input.int("t", 0u8..=1)?, input.int("l", 0..len)?);
        let range = start..input.int("r", start..=len)?;
        match kind {
            0 => sums.apply(range, input.read()?),
            _ => output.line(sums.fold(range)),
        }
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
