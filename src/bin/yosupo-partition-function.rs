//! Partition Function
//!
//! - Source: <https://judge.yosupo.jp/problem/partition_function>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! Their series is the inverse of Euler's pentagonal one.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let ways: Vec<Mint> = partition_numbers(input.int("N", 0..1 << 24)?);
    output.line(ways);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
