//! Sqrt Mod
//!
//! - Source: <https://judge.yosupo.jp/problem/sqrt_mod>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: own
//!
//! With no root the library gives `None`, which prints as -1.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(sqrt_mod(input.read()?, input.int("P", 2..=1_000_000_000)?));
    Ok(())
}

fn main() {
    io::run_fast(io::each_case(solve))
}
