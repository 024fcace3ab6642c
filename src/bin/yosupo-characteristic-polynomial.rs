//! Characteristic Polynomial
//!
//! - Source: <https://judge.yosupo.jp/problem/characteristic_polynomial>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! A similar matrix that is nearly triangular has the same one.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let size = input.int("N", 0..=1 << 12)?;
    output
        .line(Matrix::new(size, size, input.vec::<Mint>(size * size)?).characteristic_polynomial());
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
