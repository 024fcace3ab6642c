//! Matrices.

mod any_modulus;
mod characteristic;
mod conversions;
mod elimination;
mod min_plus;
#[cfg_attr(feature = "plain-vectors", path = "modular_plain.rs")]
mod modular;
mod operators;
mod right;
mod scalar;
mod small;

use std::ops::{Index, IndexMut};

pub use self::min_plus::MinPlus;
pub(super) use self::right::Right;
pub use self::scalar::Scalar;

use crate::collections::bounds;

/// A matrix of any [`Scalar`]. `matrix[row][column]` is an entry, and `&a * &b` a product.
///
/// A product of n by m and m by k takes O(nmk), with vector code for modular integers. It panics
/// unless the two m agree. There are also `+`, `-`, products with a number on either side, and
/// products with a column on the right: a `Vec`, a slice or an array, which gives a `Vec`. Each
/// takes values or references, and panics if an integer overflows or the shapes do not suit.
///
/// ```
/// # use ojkit::contest::*;
/// let step = Matrix::from_rows(&[[1u64, 1], [1, 0]]);
/// assert_eq!((&step * &step.pow(9))[0][1], 55);
/// assert_eq!(step.pow(10) * [1, 0], [89, 55]);
/// assert_eq!(&step + &step, 2 * &step);
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Matrix<T> {
    height: usize,
    width: usize,
    entries: Vec<T>,
}

impl<T: Scalar> Matrix<T> {
    /// Holds `entries`, row after row, in O(1). Panics unless there are `height * width`.
    ///
    /// ```
    /// assert_eq!(ojkit::num::Matrix::new(2, 3, vec![1, 2, 3, 4, 5, 6])[1], [4, 5, 6]);
    /// ```
    #[track_caller]
    pub fn new(height: usize, width: usize, entries: Vec<T>) -> Matrix<T> {
        let fits = height.checked_mul(width) == Some(entries.len());
        assert!(fits, "{} entries do not make {} rows of {}", entries.len(), height, width);
        Matrix { height, width, entries }
    }

    /// Copies `rows`, in O(entries). Panics unless they have one length.
    ///
    /// ```
    /// assert_eq!(ojkit::num::Matrix::from_rows(&[vec![1, 2], vec![3, 4]])[1][0], 3);
    /// ```
    #[track_caller]
    pub fn from_rows(rows: &[impl AsRef<[T]>]) -> Matrix<T> {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        assert!(rows.iter().all(|row| row.as_ref().len() == width), "the rows differ in length");
        Matrix::new(rows.len(), width, rows.iter().flat_map(|row| row.as_ref()).copied().collect())
    }

    /// All zeros, in O(entries). Panics if their number overflows.
    ///
    /// ```
    /// assert_eq!(ojkit::num::Matrix::<i64>::zeros(1, 2)[0], [0, 0]);
    /// ```
    #[track_caller]
    pub fn zeros(height: usize, width: usize) -> Matrix<T> {
        Matrix::new(height, width, vec![T::zero(); height.checked_mul(width).unwrap_or(0)])
    }

    /// The identity, with ones on the diagonal, in O(size^2). Panics if that overflows.
    ///
    /// ```
    /// assert_eq!(ojkit::num::Matrix::<i64>::identity(2)[1], [0, 1]);
    /// ```
    #[doc(alias = "eye", alias = "unit")]
    #[track_caller]
    pub fn identity(size: usize) -> Matrix<T> {
        let mut matrix = Matrix::zeros(size, size);
        (0..size).for_each(|at| matrix[at][at] = T::one());
        matrix
    }

    /// The numbers of rows and of columns, in O(1).
    ///
    /// ```
    /// assert_eq!(ojkit::num::Matrix::<i64>::zeros(2, 3).shape(), (2, 3));
    /// ```
    pub fn shape(&self) -> (usize, usize) {
        (self.height, self.width)
    }

    /// Its rows from the top, each in O(1).
    ///
    /// ```
    /// let matrix = ojkit::num::Matrix::new(2, 1, vec![7, 8]);
    /// assert_eq!(matrix.rows().collect::<Vec<_>>(), [[7], [8]]);
    /// ```
    pub fn rows(&self) -> impl Iterator<Item = &[T]> + '_ {
        (0..self.height).map(move |row| &self[row])
    }

    /// The transpose, whose rows are its columns, in O(entries).
    ///
    /// ```
    /// assert_eq!(ojkit::num::Matrix::from_rows(&[[1, 2], [3, 4]]).transpose()[0], [1, 3]);
    /// ```
    #[doc(alias = "transposed")]
    pub fn transpose(&self) -> Matrix<T> {
        let mut entries = Vec::with_capacity(self.entries.len());
        for column in 0..self.width {
            entries.extend(self.entries.iter().skip(column).step_by(self.width));
        }
        Matrix { height: self.width, width: self.height, entries }
    }

    /// Matrix exponentiation, in O(size^3 log exponent).
    ///
    /// Panics unless it is square, or if an integer overflows.
    ///
    /// ```
    /// assert_eq!(ojkit::num::Matrix::from_rows(&[[1, 1], [0, 1]]).pow(9)[0], [1, 9]);
    /// ```
    #[doc(alias = "matrix exponentiation", alias = "matpow")]
    #[track_caller]
    pub fn pow(&self, exponent: u64) -> Matrix<T> {
        assert!(self.height == self.width, "only a square matrix has powers");
        #[cfg(not(feature = "plain-vectors"))]
        if let Some(power) = T::small_power(self, exponent) {
            return power;
        }
        let mut power = self.clone();
        if exponent == 0 {
            for (at, entry) in power.entries.iter_mut().enumerate() {
                *entry = if at % (self.width + 1) == 0 { entry.units().1 } else { entry.units().0 };
            }
            return power;
        }
        for bit in (0..63 - exponent.leading_zeros()).rev() {
            power = &power * &power;
            if exponent >> bit & 1 == 1 {
                power = &power * self;
            }
        }
        power
    }
}

impl<T> Index<usize> for Matrix<T> {
    type Output = [T];

    #[inline]
    #[track_caller]
    fn index(&self, row: usize) -> &[T] {
        &self.entries[bounds::index(row, self.height) * self.width..][..self.width]
    }
}

impl<T> IndexMut<usize> for Matrix<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.entries[bounds::index(row, self.height) * self.width..][..self.width]
    }
}
