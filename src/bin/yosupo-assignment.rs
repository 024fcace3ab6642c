//! Assignment Problem
//!
//! - Source: <https://judge.yosupo.jp/problem/assignment>
//! - Family: graph
//! - Limits: 5 s, 1024 MB
//! - Checker: own
//!
//! It is the Hungarian algorithm's own problem.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let side = input.int("N", 0..=1 << 12)?;
    let (total, columns) = assignment(&input.matrix::<i32>(side, side)?);
    output.line(total);
    output.line(columns);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
