//! Eertree
//!
//! - Source: <https://judge.yosupo.jp/problem/eertree>
//! - Family: text
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The library numbers the nodes as the statement does, and a single letter's parent is `None`.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let mut tree = PalindromicTree::new();
    let longest: Vec<u32> = input.bytes()?.iter().map(|&letter| tree.push(letter) as u32).collect();
    output.line(tree.count());
    output.lines((1..=tree.count()).map(|node| (tree.parent(node), tree.link(node))));
    output.line(longest);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
