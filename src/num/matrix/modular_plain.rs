//! The plain twin of `modular.rs`: a row of sums in 64 bits, divided only at the end.

use super::Matrix;
use crate::num::{ModInt, Modulus};

/// No factor is empty, and the modulus is at most 2^31.
pub(super) fn product<M: Modulus>(
    a: &Matrix<ModInt<M>>,
    b: &Matrix<ModInt<M>>,
) -> Matrix<ModInt<M>> {
    let (any, mut entries) = (a.entries[0], Vec::new());
    let square = (any.modulus() as u64).pow(2);
    for row in a.rows() {
        let mut sums = vec![0u64; b.width];
        for (factor, other) in row.iter().zip(b.rows()) {
            for (sum, entry) in sums.iter_mut().zip(other) {
                let more = *sum + factor.value as u64 * entry.value as u64;
                *sum = more.min(more.wrapping_sub(square));
            }
        }
        entries.extend(sums.into_iter().map(|sum| any.like(sum)));
    }
    Matrix::new(a.height, b.width, entries)
}
