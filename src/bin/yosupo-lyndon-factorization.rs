//! Lyndon Factorization
//!
//! - Source: <https://judge.yosupo.jp/problem/lyndon_factorization>
//! - Family: text
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! Each factor starts where the one before it ends.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let word = input.bytes()?;
    output.list(std::iter::once(0).chain(lyndon_factors(&word).map(|factor| factor.end)));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
