//! Sum of Totient Function
//!
//! - Source: <https://judge.yosupo.jp/problem/sum_of_totient_function>
//! - Family: num
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The totient is multiplicative, and p - 1 at a prime.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let totient = |prime: u64, exponent| Mint::new(prime.pow(exponent - 1) * (prime - 1));
    output.line(multiplicative_sum(input.int("N", 0..=1 << 42)?, &[-1, 1].map(Mint::new), totient));
    Ok(())
}

fn main() {
    io::run(solve)
}
