//! Counting Primes
//!
//! - Source: <https://judge.yosupo.jp/problem/counting_primes>
//! - Family: num
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The sieve is run on the counts up to each quotient of N, and not on the numbers.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    output.line(count_primes(input.int("N", 0..=1 << 44)?));
    Ok(())
}

fn main() {
    io::run(solve)
}
