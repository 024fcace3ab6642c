//! The plain twin of `modular.rs`: a row times a column in 128 bits, divided only at the end.

use super::Matrix;
use crate::num::{ModInt, Modulus};

/// No factor is empty, and the modulus is at most 2^31.
pub(super) fn product<M: Modulus>(
    a: &Matrix<ModInt<M>>,
    b: &Matrix<ModInt<M>>,
) -> Matrix<ModInt<M>> {
    let (any, mut entries) = (a.entries[0], Vec::new());
    let column = |at: usize| b.rows().map(|row| row[at].value).collect();
    let columns: Vec<Vec<u32>> = (0..b.width).map(column).collect();
    for row in a.rows() {
        entries.extend(columns.iter().map(|column| {
            let sum: u128 = row.iter().zip(column).map(|(x, &y)| x.value as u128 * y as u128).sum();
            any.like((sum % any.modulus() as u128) as u64)
        }));
    }
    Matrix::new(a.height, b.width, entries)
}
