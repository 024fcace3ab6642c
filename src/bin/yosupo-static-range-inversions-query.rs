//! Static Range Inversions Query
//!
//! - Source: <https://judge.yosupo.jp/problem/static_range_inversions_query>
//! - Family: lists
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! A window takes the ranges in Mo's order.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (len, count) = (input.int("N", 1..=1 << 24)?, input.int("Q", 0..=1 << 24)?);
    let values: Vec<u32> = input.vec(len)?;
    let ranges = input.repeat(count, |input| {
        let start = input.int("l", 0..len)?;
        Ok(start..input.int("r", start..=len)?)
    })?;
    output.lines(range_inversions(&values, &ranges));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
