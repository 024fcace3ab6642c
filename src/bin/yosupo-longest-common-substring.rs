//! Longest Common Substring
//!
//! - Source: <https://judge.yosupo.jp/problem/longest_common_substring>
//! - Family: text
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! It is shared by two neighbours in the suffix array of both words.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (first, second) = longest_common_substring(input.bytes()?, input.bytes()?);
    output.line((first.start, first.end, second.start, second.end));
    Ok(())
}

fn main() {
    io::run(solve)
}
