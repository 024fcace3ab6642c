//! Number of Substrings
//!
//! - Source: <https://judge.yosupo.jp/problem/number_of_substrings>
//! - Family: text
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! Each suffix begins some that the one before it in the suffix array does not.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(distinct_substrings(input.bytes()?));
    Ok(())
}

fn main() {
    io::run(solve)
}
