//! Aho Corasick
//!
//! - Source: <https://judge.yosupo.jp/problem/aho_corasick>
//! - Family: text
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The library numbers the nodes as the statement does.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let count = input.int("N", 0..=1 << 24)?;
    let words = AhoCorasick::new(input.repeat(count, Input::bytes)?);
    output.line(words.nodes());
    output.lines((1..words.nodes()).map(|node| (words.parent(node), words.link(node))));
    output.list((0..count).map(|pattern| words.node_of(pattern)));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
