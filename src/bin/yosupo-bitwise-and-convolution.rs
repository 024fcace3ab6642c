//! Bitwise And Convolution
//!
//! - Source: <https://judge.yosupo.jp/problem/bitwise_and_convolution>
//! - Family: bits
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! Sums over supermasks turn it into plain products.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let len = 1 << input.int("N", 0..=24)?;
    output.line(and_convolution(&input.vec::<Mint>(len)?, &input.vec(len)?));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
