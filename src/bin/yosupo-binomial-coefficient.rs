//! Binomial Coefficient
//!
//! - Source: <https://judge.yosupo.jp/problem/binomial_coefficient>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! Lucas's theorem, extended to prime powers, takes a digit at a time.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (queries, modulus) = (input.int("T", 0u32..)?, input.int("m", 1..=1 << 26)?);
    let binomials = LucasBinomials::new(modulus);
    for _ in 0..queries {
        output.line(binomials.choose(input.int("n", 0..1 << 63)?, input.read()?));
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
