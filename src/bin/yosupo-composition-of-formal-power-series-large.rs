//! Composition of Formal Power Series (Large)
//!
//! - Source: <https://judge.yosupo.jp/problem/composition_of_formal_power_series_large>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! The method of Kinoshita and Li takes O(N log² N).

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let len = input.int("N", 1..=1 << 20)?;
    let (outer, inner) = (Poly::from(input.vec::<Mint>(len)?), Poly::from(input.vec(len)?));
    output.line(outer.compose(&inner, len));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
