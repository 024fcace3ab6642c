//! Rational Approximation
//!
//! - Source: <https://judge.yosupo.jp/problem/rational_approximation>
//! - Family: num
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The two bounds close in along the fraction's path in the Stern-Brocot tree.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let limit = input.read()?;
    output.line(nearest_fractions(input.read()?, input.int("y", 1..)?, limit));
    Ok(())
}

fn main() {
    io::run_fast(io::each_case(solve))
}
