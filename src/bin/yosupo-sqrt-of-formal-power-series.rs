//! Sqrt of Formal Power Series
//!
//! - Source: <https://judge.yosupo.jp/problem/sqrt_of_formal_power_series>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: own
//!
//! With no root the library gives `None`, which prints as -1.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let len = input.int("N", 1..=1 << 24)?;
    output.line(Poly::from(input.vec::<Mint>(len)?).sqrt(len));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
