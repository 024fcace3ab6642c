//! Division of Big Integers
//!
//! - Source: <https://judge.yosupo.jp/problem/division_of_big_integers>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! A long quotient comes from the divisor's reciprocal, by Newton's method.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (a, b): (BigInt, BigInt) = input.read()?;
    output.line(a.div_rem(&b).ok_or_else(|| input.fault("B", "a divisor", "0"))?);
    Ok(())
}

fn main() {
    io::run_fast(io::each_case(solve))
}
