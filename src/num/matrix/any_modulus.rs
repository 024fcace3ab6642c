//! The determinant under any modulus.
//!
//! Modulo 12, neither 4 nor 6 has an inverse, but Euclid's algorithm on their two rows leaves 2 and
//! 0. A pivot need not be invertible: it is enough that each entry below it is a multiple of it.
//! The matrix is split into two triangles a column at a time (Crout's order), so that every entry
//! is one dot product, which is reduced once.

use super::Matrix;
use crate::num::{ModInt, Modulus, gcd, inverse_mod};

impl<M: Modulus> Matrix<ModInt<M>> {
    /// Its determinant, whether or not the modulus is prime, in O(n³ + n² log² modulus).
    ///
    /// Panics unless it is square.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let matrix = Matrix::from_rows(&[[4, 1], [6, 3]].map(|row| row.map(Mod::<12>::new)));
    /// assert_eq!(matrix.determinant_any_modulus(), 6);
    /// ```
    #[track_caller]
    pub fn determinant_any_modulus(&self) -> ModInt<M> {
        assert!(self.height == self.width, "only a square matrix has a determinant");
        let mut product = self.entries.first().copied().unwrap_or_default().like(1);
        // A row's first entries become the multiples of the rows above that were taken from it.
        let mut rows: Vec<Vec<_>> = self.rows().map(<[_]>::to_vec).collect();
        // The upper triangle, by columns.
        let mut upper = vec![Vec::new(); self.width];
        for at in 0..self.width {
            let (pivot, below) = rows[at..].split_at_mut(1);
            let (pivot, modulus) = (&mut pivot[0], product.modulus());
            pivot[at] = pivot[at] - product.dot(pivot, &upper[at]);
            let mut shared = gcd(pivot[at].value, modulus);
            for row in below.iter_mut() {
                row[at] = row[at] - product.dot(row, &upper[at]);
                if row[at].value % shared != 0 {
                    while row[at] != 0 {
                        let times = pivot[at].value / row[at].value;
                        pivot
                            .iter_mut()
                            .zip(row.iter())
                            .for_each(|(own, other)| *own -= other * times);
                        std::mem::swap(pivot, row);
                        product = -product;
                    }
                    shared = gcd(pivot[at].value, modulus);
                }
            }
            product *= pivot[at];
            let inverse = inverse_mod((pivot[at].value / shared).into(), (modulus / shared).into());
            let inverse = product.like(inverse.unwrap_or(0));
            below.iter_mut().for_each(|row| row[at] = inverse * (row[at].value / shared));
            for (column, &entry) in upper.iter_mut().zip(pivot.iter()).skip(at + 1) {
                column.push(entry - product.dot(pivot, column));
            }
        }
        product
    }
}
