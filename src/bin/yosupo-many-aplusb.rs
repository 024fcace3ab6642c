//! Many A + B
//!
//! - Source: <https://judge.yosupo.jp/problem/many_aplusb>
//! - Family: io
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! All the time goes to reading and writing, so both are done in batches.

use ojkit::io::{self, Input, Output};

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let pairs = input.int("T", ..)?;
    let mut sums = Vec::new();
    input.rows(pairs, ["A", "B"], 0..=u64::MAX / 2, |batch| {
        sums.clear();
        sums.extend(batch.chunks_exact(2).map(|pair| pair[0] + pair[1]));
        output.column(&sums);
    })?;
    Ok(())
}

fn main() {
    io::run(solve)
}
