//! Range Chmin Chmax Add Range Sum
//!
//! - Source: <https://judge.yosupo.jp/problem/range_chmin_chmax_add_range_sum>
//! - Family: collections
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! Segment tree beats has each of the four.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (len, queries) = (input.int("N", 1..=1 << 20)?, input.int("Q", 0..=1 << 20)?);
    let number = |input: &mut Input| input.int("a number", -1 << 41..=1 << 41);
    let mut values = SegmentTreeBeats::new(input.repeat(len, number)?);
    for _ in 0..queries {
        let (kind, start) = (input.int("t", 0u8..=3)?, input.int("l", 0..len)?);
        let range = start..input.int("r", start..=len)?;
        match kind {
            0 => values.chmin(range, number(input)?),
            1 => values.chmax(range, number(input)?),
            2 => values.add(range, number(input)?),
            _ => output.line(values.sum(range)),
        }
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
