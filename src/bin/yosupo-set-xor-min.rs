//! Set Xor-Min
//!
//! - Source: <https://judge.yosupo.jp/problem/set_xor_min>
//! - Family: collections
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! A binary trie holds repeats, so a key goes in only if it is new.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let mut keys = BinaryTrie::new();
    for _ in 0..input.int("Q", 0u32..)? {
        match (input.int("t", 0u8..=2)?, input.read()?) {
            (0, x) if keys.contains(x) => {}
            (0, x) => keys.insert(x),
            (1, x) => drop(keys.remove(x)),
            (_, x) => output.line(keys.min_xor(x)),
        }
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
