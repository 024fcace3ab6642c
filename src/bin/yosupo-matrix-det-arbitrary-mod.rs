//! Determinant of Matrix (Arbitrary Mod)
//!
//! - Source: <https://judge.yosupo.jp/problem/matrix_det_arbitrary_mod>
//! - Family: num
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! Euclid's algorithm on two rows gives a pivot that divides the entry below it.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let size = input.int("N", 0..=1 << 12)?;
    DynMod::set_modulus(input.int("m", 1..)?);
    output
        .line(Matrix::new(size, size, input.vec::<DynMod>(size * size)?).determinant_any_modulus());
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
