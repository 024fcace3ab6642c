//! Log of Formal Power Series
//!
//! - Source: <https://judge.yosupo.jp/problem/log_of_formal_power_series>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! It is the integral of f'/f.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let len = input.int("N", 1..=1 << 24)?;
    output.line(Poly::from(input.vec::<Mint>(len)?).log(len));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
