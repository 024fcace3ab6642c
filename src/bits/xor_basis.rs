//! The xor basis: linear algebra on the bits of a word.
//!
//! Of 110, 101 and 011, the third is the xor of the others, so it adds nothing. Keep at most one
//! number for each highest bit: 110, and 101 ^ 110 = 011. A number can be made just when clearing its
//! bits from the top with those leaves 0.

use std::borrow::Borrow;
use std::fmt;
use std::iter::FromIterator;

/// A xor basis (linear basis): all that the xors of some `u64` can make, which includes 0.
///
/// ```
/// # use ojkit::contest::*;
/// let basis: XorBasis = [6, 5, 3].into_iter().collect();
/// assert_eq!((basis.rank(), basis.max_xor(0), basis.contains(7)), (2, 6, false));
/// ```
#[doc(alias = "linear basis", alias = "maximum xor subset")]
#[derive(Clone, Default, PartialEq, Eq)]
pub struct XorBasis {
    /// Rising. None has the highest bit of another, so two bases of one span are equal.
    numbers: Vec<u64>,
}

impl XorBasis {
    /// With no numbers, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(XorBasis::new().contains(0));
    /// ```
    pub fn new() -> XorBasis {
        XorBasis::default()
    }

    /// The number of independent numbers, in O(1). They make 2 to that power.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(XorBasis::from_iter([1, 2, 3]).rank(), 2);
    /// ```
    #[doc(alias = "len", alias = "dimension")]
    pub fn rank(&self) -> usize {
        self.numbers.len()
    }

    /// Adds `number`, and tells whether it could not be made before, in O(rank).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut basis = XorBasis::from_iter([1, 2]);
    /// assert!(!basis.insert(3) && basis.insert(4));
    /// ```
    #[doc(alias = "add")]
    pub fn insert(&mut self, number: u64) -> bool {
        let new = self.min_xor(number);
        if new != 0 {
            self.numbers.iter_mut().for_each(|own| *own = (*own).min(*own ^ new));
            self.numbers.insert(self.numbers.partition_point(|&own| own < new), new);
        }
        new != 0
    }

    /// Whether it can make `number`, in O(rank).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(XorBasis::from_iter([1, 2]).contains(3));
    /// ```
    pub fn contains(&self, number: u64) -> bool {
        self.min_xor(number) == 0
    }

    /// The least xor of `x` with a number that it can make, in O(rank).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(XorBasis::from_iter([6]).min_xor(7), 1);
    /// ```
    #[doc(alias = "reduce")]
    #[inline]
    pub fn min_xor(&self, x: u64) -> u64 {
        self.numbers.iter().fold(x, |least, own| least.min(least ^ own))
    }

    /// The greatest xor of `x` with a number that it can make, in O(rank).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(XorBasis::from_iter([6]).max_xor(1), 7);
    /// ```
    pub fn max_xor(&self, x: u64) -> u64 {
        !self.min_xor(!x)
    }

    /// The k-th smallest number that it can make, where 0 has the `rank` 0, in O(its rank).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(XorBasis::from_iter([6, 5]).nth(2), Some(5));
    /// ```
    #[doc(alias = "kth")]
    pub fn nth(&self, rank: u64) -> Option<u64> {
        let chosen = self.iter().zip(0..).filter(|&(_, bit)| rank >> bit & 1 == 1);
        (rank as u128 >> self.rank() == 0).then(|| chosen.fold(0, |xor, (own, _)| xor ^ own))
    }

    /// Its independent numbers, rising, each in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(XorBasis::from_iter([6, 5]).iter().collect::<Vec<_>>(), [3, 5]);
    /// ```
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = u64> + '_ {
        self.numbers.iter().copied()
    }
}

impl<N: Borrow<u64>> Extend<N> for XorBasis {
    fn extend<I: IntoIterator<Item = N>>(&mut self, numbers: I) {
        for number in numbers {
            self.insert(*number.borrow());
        }
    }
}

impl<N: Borrow<u64>> FromIterator<N> for XorBasis {
    fn from_iter<I: IntoIterator<Item = N>>(numbers: I) -> XorBasis {
        let mut basis = XorBasis::new();
        basis.extend(numbers);
        basis
    }
}

impl fmt::Debug for XorBasis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.numbers.fmt(f)
    }
}
