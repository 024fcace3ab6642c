//! Point Add Range Sum
//!
//! - Source: <https://judge.yosupo.jp/problem/point_add_range_sum>
//! - Family: collections
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! Sums can be subtracted, so a Fenwick tree is enough.

use ojkit::prelude::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (len, queries) = (input.int("N", 1..=1 << 24)?, input.int("Q", 0u32..)?);
    let mut sums = Fenwick::new(&input.repeat(len, |input| input.int("a", 0u64..=1 << 30))?);
    for _ in 0..queries {
        let (kind, at) = (input.int("t", 0u8..=1)?, input.int("p or l", 0..len)?);
        if kind == 0 {
            sums.add(at, input.int("x", 0..=1 << 30)?);
        } else {
            output.line(sums.sum(at..input.int("r", at..=len)?));
        }
    }
    Ok(())
}

fn main() {
    io::run(solve)
}
