//! Primitive Root
//!
//! - Source: <https://judge.yosupo.jp/problem/primitive_root>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: own
//!
//! A root's power is not 1 for p - 1 over any of its primes.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(primitive_root(input.int("p", 1..)?));
    Ok(())
}

fn main() {
    io::run(io::each_case(solve))
}
