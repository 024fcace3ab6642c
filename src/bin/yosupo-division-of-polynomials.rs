//! Division of Polynomials
//!
//! - Source: <https://judge.yosupo.jp/problem/division_of_polynomials>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! The quotient and the remainder come without zeros at their ends.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (n, m) = (input.int("N", 1..=1 << 24)?, input.int("M", 1..=1 << 24)?);
    let (above, below) = (Poly::from(input.vec::<Mint>(n)?), Poly::from(input.vec(m)?));
    let (quotient, rest) =
        above.div_rem(&below).ok_or_else(|| input.fault("g", "a divisor", "0"))?;
    output.line((quotient.len(), rest.len()));
    output.lines([quotient, rest]);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
