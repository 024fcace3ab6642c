//! Stirling Number of the Second Kind
//!
//! - Source: <https://judge.yosupo.jp/problem/stirling_number_of_the_second_kind>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! Inclusion and exclusion over the empty sets is one convolution.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let ways: Vec<Mint> = stirling_second(input.int("N", 0..1 << 24)?);
    output.line(ways);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
