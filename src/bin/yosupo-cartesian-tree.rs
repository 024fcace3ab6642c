//! Cartesian Tree
//!
//! - Source: <https://judge.yosupo.jp/problem/cartesian_tree>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The root is its own parent, as in the library.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let len = input.int("N", 0..=1 << 24)?;
    output.line(cartesian_tree(&input.vec::<u32>(len)?));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
