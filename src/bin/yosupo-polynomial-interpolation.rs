//! Polynomial Interpolation
//!
//! - Source: <https://judge.yosupo.jp/problem/polynomial_interpolation>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! Lagrange's fractions are added up a tree of the points.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let len = input.int("N", 1..=1 << 22)?;
    output.line(Poly::interpolate(&input.vec::<Mint>(len)?, &input.vec(len)?));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
