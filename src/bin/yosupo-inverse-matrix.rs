//! Inverse Matrix
//!
//! - Source: <https://judge.yosupo.jp/problem/inverse_matrix>
//! - Family: num
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! The steps of the elimination are the inverse.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let size = input.int("N", 0..=1 << 12)?;
    match Matrix::new(size, size, input.vec::<Mint>(size * size)?).inverse() {
        Some(inverse) => output.lines(inverse.rows()),
        None => output.line(-1),
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
