//! Subset Convolution
//!
//! - Source: <https://judge.yosupo.jp/problem/subset_convolution>
//! - Family: bits
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! It is the or convolution, with the sums for each number of ones kept apart.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let len = 1 << input.int("N", 0..=24)?;
    output.line(subset_convolution(&input.vec::<Mint>(len)?, &input.vec(len)?));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
