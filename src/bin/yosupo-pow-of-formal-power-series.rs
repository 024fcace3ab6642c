//! Pow of Formal Power Series
//!
//! - Source: <https://judge.yosupo.jp/problem/pow_of_formal_power_series>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! After its first term is taken out, it is exp(M log f).

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (len, exponent) = (input.int("N", 1..=1 << 24)?, input.read()?);
    output.line(Poly::from(input.vec::<Mint>(len)?).pow(exponent, len));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
