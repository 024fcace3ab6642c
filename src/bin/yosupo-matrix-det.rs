//! Determinant of Matrix
//!
//! - Source: <https://judge.yosupo.jp/problem/matrix_det>
//! - Family: num
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! It is the product of the pivots, with a sign.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let size = input.int("N", 0..=1 << 12)?;
    output.line(Matrix::new(size, size, input.vec::<Mint>(size * size)?).determinant());
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
