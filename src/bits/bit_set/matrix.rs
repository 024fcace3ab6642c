//! Gaussian elimination modulo 2.
//!
//! Subtracting one row from another is a xor, which does 64 entries at once. Take each column in
//! turn, find a row that has it, and clear it from all the others.

use std::ops::{Index, IndexMut, Mul};

use super::set::BitSet;
use crate::collections::bounds;

/// A matrix modulo 2, whose rows are [`BitSet`]s: `matrix[row].get(column)` is an entry.
///
/// `&a * &b` is a product, in O(nmk / 64). Below, it has n rows and m columns.
///
/// ```
/// # use ojkit::contest::*;
/// let switches = BitMatrix::from_rows(Input::new(&b"110 011"[..]).vec(2)?);
/// let (pressed, _) = switches.solve_linear(&BitSet::from_iter([true, false])).unwrap();
/// assert_eq!(pressed.to_string(), "100");
/// # Ok::<(), io::Error>(())
/// ```
#[doc(alias = "GF(2)", alias = "F2 matrix", alias = "xor equations")]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BitMatrix {
    rows: Vec<BitSet>,
    width: usize,
}

impl BitMatrix {
    /// All zeros, in O(nm / 64).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BitMatrix::zeros(2, 3).shape(), (2, 3));
    /// ```
    pub fn zeros(height: usize, width: usize) -> BitMatrix {
        BitMatrix { rows: vec![BitSet::new(width); height], width }
    }

    /// The identity, in O(size² / 64).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(BitMatrix::identity(2)[1].get(1));
    /// ```
    pub fn identity(size: usize) -> BitMatrix {
        let mut matrix = BitMatrix::zeros(size, size);
        (0..size).for_each(|at| matrix[at].set(at, true));
        matrix
    }

    /// Holds `rows`, in O(n). Panics unless they have one length.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BitMatrix::from_rows(vec![BitSet::new(3)]).shape(), (1, 3));
    /// ```
    #[track_caller]
    pub fn from_rows(rows: Vec<BitSet>) -> BitMatrix {
        let matrix = BitMatrix { width: rows.first().map_or(0, BitSet::len), rows };
        matrix.even_rows();
        matrix
    }

    /// The numbers of rows and of columns, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BitMatrix::identity(2).shape(), (2, 2));
    /// ```
    pub fn shape(&self) -> (usize, usize) {
        (self.rows.len(), self.width)
    }

    /// Its rows from the top, each in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BitMatrix::identity(2).rows().map(BitSet::count).sum::<usize>(), 2);
    /// ```
    pub fn rows(&self) -> impl Iterator<Item = &BitSet> {
        self.rows.iter()
    }

    /// Its rank, in O(nm min(n, m) / 64). A square one has the determinant 1 just when that is n.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BitMatrix::identity(2).matrix_rank(), 2);
    /// ```
    #[doc(alias = "rank", alias = "determinant")]
    #[track_caller]
    pub fn matrix_rank(&self) -> usize {
        eliminate(
            &mut self.even_rows().to_vec(),
            self.width,
            &mut vec![(); self.rows.len()],
            |_, _| {},
        )
        .len()
    }

    /// Its inverse, if it has one, in O(n³ / 64). Panics unless it is square.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BitMatrix::zeros(2, 2).inverse(), None);
    /// ```
    #[track_caller]
    pub fn inverse(&self) -> Option<BitMatrix> {
        assert!(self.rows.len() == self.width, "only a square matrix has an inverse");
        let (mut rows, mut inverse) = (self.even_rows().to_vec(), BitMatrix::identity(self.width));
        let pivots =
            eliminate(&mut rows, self.width, &mut inverse.rows, |own, other| *own ^= other);
        (pivots.len() == self.width).then(|| inverse)
    }

    /// An x for which it times x is `targets`, if there is one, and a basis of what may be added to x.
    ///
    /// Takes O(nm min(n, m) / 64 + m²). Panics unless there is a target for each row.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let (x, free) = BitMatrix::zeros(1, 2).solve_linear(&BitSet::new(1)).unwrap();
    /// assert_eq!((x.count(), free.len()), (0, 2));
    /// ```
    #[doc(alias = "solve", alias = "Gaussian elimination", alias = "kernel")]
    #[track_caller]
    pub fn solve_linear(&self, targets: &BitSet) -> Option<(BitSet, Vec<BitSet>)> {
        assert!(targets.len() == self.rows.len(), "there must be a target for each row");
        let mut rows = self.even_rows().to_vec();
        let mut targets: Vec<bool> = (0..rows.len()).map(|row| targets.get(row)).collect();
        let pivots = eliminate(&mut rows, self.width, &mut targets, |own, other| *own ^= other);
        if targets[pivots.len()..].contains(&true) {
            return None;
        }
        let at_pivots = |bit: &dyn Fn(usize) -> bool| {
            let mut vector = BitSet::new(self.width);
            pivots.iter().enumerate().for_each(|(row, &column)| vector.set(column, bit(row)));
            vector
        };
        let basis =
            (0..self.width).filter(|column| pivots.binary_search(column).is_err()).map(|free| {
                let mut vector = at_pivots(&|row| rows[row].get(free));
                vector.set(free, true);
                vector
            });
        Some((at_pivots(&|row| targets[row]), basis.collect()))
    }

    /// A row can be replaced, so this is checked again before each use.
    #[track_caller]
    fn even_rows(&self) -> &[BitSet] {
        assert!(self.rows.iter().all(|row| row.len() == self.width), "the rows differ in length");
        &self.rows
    }
}

/// Brings `rows` to reduced echelon form, does the same to what is `beside` them, and gives each pivot's column.
fn eliminate<T: Default>(
    rows: &mut [BitSet],
    width: usize,
    beside: &mut [T],
    add: impl Fn(&mut T, &T),
) -> Vec<usize> {
    let mut pivots = Vec::new();
    for column in 0..width {
        let (rank, word) = (pivots.len(), column / 64);
        let has_it = |row: &BitSet| row.words[word] >> (column % 64) & 1 == 1;
        if let Some(found) = rows[rank..].iter().position(has_it) {
            rows.swap(rank, rank + found);
            beside.swap(rank, rank + found);
            let (pivot, its_own) =
                (rows[rank].words[word..].to_vec(), std::mem::take(&mut beside[rank]));
            for (at, row) in
                rows.iter_mut().enumerate().filter(|(at, row)| *at != rank && has_it(row))
            {
                row.words[word..].iter_mut().zip(&pivot).for_each(|(own, other)| *own ^= other);
                add(&mut beside[at], &its_own);
            }
            beside[rank] = its_own;
            pivots.push(column);
        }
    }
    pivots
}

impl Mul for &BitMatrix {
    type Output = BitMatrix;

    #[track_caller]
    fn mul(self, other: &BitMatrix) -> BitMatrix {
        let (columns, others) = (self.width, other.even_rows());
        assert!(columns == others.len(), "{} columns cannot meet {} rows", columns, others.len());
        let row =
            |row: &BitSet| row.ones().fold(BitSet::new(other.width), |sum, at| sum ^ &others[at]);
        BitMatrix { rows: self.even_rows().iter().map(row).collect(), width: other.width }
    }
}

impl Mul for BitMatrix {
    type Output = BitMatrix;

    #[track_caller]
    fn mul(self, other: BitMatrix) -> BitMatrix {
        &self * &other
    }
}

impl Index<usize> for BitMatrix {
    type Output = BitSet;

    #[track_caller]
    fn index(&self, row: usize) -> &BitSet {
        &self.rows[bounds::index(row, self.rows.len())]
    }
}

impl IndexMut<usize> for BitMatrix {
    #[track_caller]
    fn index_mut(&mut self, row: usize) -> &mut BitSet {
        let row = bounds::index(row, self.rows.len());
        &mut self.rows[row]
    }
}
