//! The characteristic polynomial, by way of a Hessenberg matrix.
//!
//! Start from a unit vector, and let each next one be the matrix times the last, less what the
//! earlier ones account for. In that basis, column j has nothing below row j + 1. So the
//! determinant of each top left corner follows from those of the smaller ones. Every step is a dot
//! product, which is reduced once.

use super::{Matrix, Scalar};
use crate::algebra::Field;

impl<T: Scalar + Field> Matrix<T> {
    /// The characteristic polynomial, det(xI - it), from its constant up, in O(n³).
    ///
    /// Panics unless it is square.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let matrix = Matrix::from_rows(&[[1.0, 2.0], [3.0, 4.0]]);
    /// assert_eq!(matrix.characteristic_polynomial(), [-2.0, -5.0, 1.0]);
    /// ```
    #[doc(alias = "charpoly", alias = "Hessenberg")]
    #[track_caller]
    pub fn characteristic_polynomial(&self) -> Vec<T> {
        assert!(self.height == self.width, "only a square matrix has a characteristic polynomial");
        let (zero, one) = self.entries.first().copied().unwrap_or_else(<T as Scalar>::zero).units();
        // For each power, its coefficient in each corner that is large enough to have it.
        let (mut by_power, mut below) = (vec![vec![one]], Vec::new());
        for mut column in self.hessenberg(zero, one) {
            let mut chain = one;
            let next_below = column.pop();
            for (entry, &under) in column.iter_mut().rev().skip(1).zip(below.iter().rev()) {
                chain = chain * under;
                *entry = *entry * chain;
            }
            below.extend(next_below);
            let mut times_x = zero;
            for (power, corners) in by_power.iter_mut().enumerate() {
                let coefficient = times_x - zero.sum_of_products(&column[power..], corners);
                times_x = corners[corners.len() - 1];
                corners.push(coefficient);
            }
            by_power.push(vec![one]);
        }
        by_power.iter().map(|corners| corners[corners.len() - 1]).collect()
    }

    /// The columns of a similar matrix, each down to the entry under the diagonal.
    #[track_caller]
    fn hessenberg(&self, zero: T, one: T) -> Vec<Vec<T>> {
        let (size, mut matrix, mut columns) = (self.width, self.clone(), Vec::new());
        // Row i holds entry i of the basis vectors before vector i, which is 1 there and 0 above.
        let (mut basis, mut last) = (vec![Vec::new(); size], vec![zero; size]);
        for at in 0..size {
            last[at] = one;
            (at + 1..size).for_each(|row| basis[row].push(last[row]));
            let mut column = Vec::with_capacity(at + 2);
            let mut rest = vec![zero; size + 1];
            for row in 0..size {
                let image = zero.sum_of_products(&matrix[row][at..], &last[at..]);
                rest[row] = image - zero.sum_of_products(&basis[row], &column);
                column.extend(Some(rest[row]).filter(|_| row <= at));
            }
            let greater =
                |a: usize, b: usize| if rest[b].magnitude() > rest[a].magnitude() { b } else { a };
            let pivot = (at + 2..size).fold(at + 1, greater);
            if pivot > at + 1 {
                rest.swap(at + 1, pivot);
                basis.swap(at + 1, pivot);
                (0..size).for_each(|row| matrix[row].swap(at + 1, pivot));
                (0..size).for_each(|k| matrix.entries.swap((at + 1) * size + k, pivot * size + k));
            }
            column.push(rest[at + 1]);
            columns.push(column);
            let scale = if rest[at + 1].magnitude() > 0.0 { one / rest[at + 1] } else { zero };
            last = rest[..size].iter().map(|&entry| entry * scale).collect();
        }
        columns
    }
}
