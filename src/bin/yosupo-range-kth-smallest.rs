//! Range Kth Smallest
//!
//! - Source: <https://judge.yosupo.jp/problem/range_kth_smallest>
//! - Family: collections
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! A wavelet matrix finds the answer one bit at a time.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (len, queries) = (input.int("N", 1..=1 << 24)?, input.int("Q", 0u32..)?);
    let values = WaveletMatrix::new(input.vec::<u32>(len)?);
    for _ in 0..queries {
        let start = input.int("l", 0..len)?;
        let range = start..input.int("r", start..=len)?;
        output.line(values.nth(range, input.read()?));
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
