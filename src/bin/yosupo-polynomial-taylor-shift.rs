//! Polynomial Taylor Shift
//!
//! - Source: <https://judge.yosupo.jp/problem/polynomial_taylor_shift>
//! - Family: num
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! With each term weighted by its factorial, it is one convolution.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (len, offset) = (input.int("N", 1..=1 << 24)?, input.read::<Mint>()?);
    output.line(Poly::from(input.vec::<Mint>(len)?).taylor_shift(offset));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
