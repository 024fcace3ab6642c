//! Enumerate Palindromes
//!
//! - Source: <https://judge.yosupo.jp/problem/enumerate_palindromes>
//! - Family: text
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! Manacher's algorithm has a length for each letter and each gap.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    output.list(Palindromes::new(input.bytes()?).lengths());
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
