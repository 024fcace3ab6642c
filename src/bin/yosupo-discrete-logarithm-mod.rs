//! Discrete Logarithm
//!
//! - Source: <https://judge.yosupo.jp/problem/discrete_logarithm_mod>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! Baby steps meet giant steps, once the shared factors are out of the modulus.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(discrete_log(input.read()?, input.read()?, input.int("M", 1..=1 << 40)?));
    Ok(())
}

fn main() {
    io::run(io::each_case(solve))
}
