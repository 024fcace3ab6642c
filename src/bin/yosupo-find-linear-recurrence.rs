//! Find Linear Recurrence
//!
//! - Source: <https://judge.yosupo.jp/problem/find_linear_recurrence>
//! - Family: num
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! It is the Berlekamp-Massey algorithm's own problem.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let len = input.int("N", 0..=1 << 20)?;
    let coefficients = find_recurrence(&input.vec::<Mint>(len)?);
    output.line(coefficients.len());
    output.line(coefficients);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
