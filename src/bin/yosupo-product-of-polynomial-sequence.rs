//! Product of Polynomial Sequence
//!
//! - Source: <https://judge.yosupo.jp/problem/product_of_polynomial_sequence>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! `product` multiplies halves of about one length.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let factor = |input: &mut Input| {
        let degree = input.int("d", 0..1 << 20)?;
        input.vec::<Mint>(degree + 1).map(Poly::from)
    };
    let count = input.int("N", 0..=1 << 20)?;
    output.line(input.repeat(count, factor)?.iter().product::<Poly<_>>());
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
