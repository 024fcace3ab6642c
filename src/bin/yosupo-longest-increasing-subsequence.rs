//! Longest Increasing Subsequence
//!
//! - Source: <https://judge.yosupo.jp/problem/longest_increasing_subsequence>
//! - Family: lists
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! Patience sorting gives the indices.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let len = input.int("N", 0..=1 << 24)?;
    let indices = longest_increasing(&input.vec::<u32>(len)?);
    output.line(indices.len());
    output.line(indices);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
