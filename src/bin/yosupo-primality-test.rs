//! Primality Test
//!
//! - Source: <https://judge.yosupo.jp/problem/primality_test>
//! - Family: num
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The Baillie-PSW test is certain below 2^64.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(Yes(is_prime(input.read()?)));
    Ok(())
}

fn main() {
    io::run_fast(io::each_case(solve))
}
