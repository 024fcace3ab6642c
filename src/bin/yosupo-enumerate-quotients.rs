//! Enumerate Quotients
//!
//! - Source: <https://judge.yosupo.jp/problem/enumerate_quotients>
//! - Family: num
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The library gives them from the greatest down.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let all = quotients(input.int("N", 0..=1 << 48)?);
    output.line(all.len());
    output.list(all.rev().map(|(quotient, _)| quotient));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
