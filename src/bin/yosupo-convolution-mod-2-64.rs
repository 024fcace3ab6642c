//! Convolution (Mod 2^64)
//!
//! - Source: <https://judge.yosupo.jp/problem/convolution_mod_2_64>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! Five primes hold each sum exactly.

use ojkit::contest::*;
use ojkit::num::convolve_wrapping;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (n, m) = (input.int("N", 1..=1 << 24)?, input.int("M", 1..=1 << 24)?);
    output.line(convolve_wrapping(&input.vec(n)?, &input.vec(m)?));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
