//! Longest Common Substring
//!
//! - Source: <https://judge.yosupo.jp/problem/longest_common_substring>
//! - Family: text
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! The second word walks through the suffix automaton of the first.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (first, second) = SuffixAutomaton::new(input.bytes()?).longest_common(input.bytes()?);
    output.line((first.start, first.end, second.start, second.end));
    Ok(())
}

fn main() {
    io::run(solve)
}
