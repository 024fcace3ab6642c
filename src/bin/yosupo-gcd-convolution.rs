//! Gcd Convolution
//!
//! - Source: <https://judge.yosupo.jp/problem/gcd_convolution>
//! - Family: num
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The library's lists have an index 0, which plays no part.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let len = input.int("N", 1..=1 << 24)?;
    let mut list = || input.vec(len).map(|values| [vec![Mint::new(0)], values].concat());
    output.line(&gcd_convolution(&list()?, &list()?)[1..]);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
