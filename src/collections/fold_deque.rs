//! A deque that folds: sliding window aggregation (SWAG).
//!
//! Keep a b | c d as two stacks, back to back, each with its running folds: b, ab and c, cd. The
//! whole is ab with cd, and either end can grow or shrink without a change to the rest. When a
//! stack that must give a value is empty, it takes half of the other.

use std::fmt;

use super::values::Values;
use crate::algebra::Monoid;

/// A deque or a queue that knows the fold of its values, in any monoid.
///
/// ```
/// # use ojkit::contest::*;
/// let mut window = FoldDeque::new(Gcd);
/// for value in [5, 12, 18] {
///     window.push_back(value);
/// }
/// window.pop_front();
/// assert_eq!(window.fold(), 6);
/// ```
#[doc(alias = "SWAG", alias = "sliding window aggregation", alias = "two stacks")]
#[derive(Clone)]
pub struct FoldDeque<T, M> {
    /// Each from the middle outwards: a value, and the fold from the middle through it.
    front: Vec<(T, T)>,
    back: Vec<(T, T)>,
    monoid: M,
}

impl<T: Clone, M: Monoid<T>> FoldDeque<T, M> {
    /// With no values, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(FoldDeque::<u8, _>::new(Min).fold(), 255);
    /// ```
    pub fn new(monoid: M) -> Self {
        FoldDeque { front: Vec::new(), back: Vec::new(), monoid }
    }

    /// Holds `values`, in O(len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(FoldDeque::with([3, 1, 4], Max).fold(), 4);
    /// ```
    pub fn with<Kind>(values: impl Values<T, Kind>, monoid: M) -> Self {
        let mut deque = FoldDeque::new(monoid);
        values.into_values().into_iter().for_each(|value| deque.push_back(value));
        deque
    }

    /// The number of values, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(FoldDeque::with([3, 1], Sum).len(), 2);
    /// ```
    pub fn len(&self) -> usize {
        self.front.len() + self.back.len()
    }

    /// Whether it has no value, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(!FoldDeque::with([3], Sum).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The values from front to back, each in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(FoldDeque::with([3, 1], Sum).iter().next_back(), Some(&1));
    /// ```
    #[doc(alias = "front", alias = "back")]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.front.iter().rev().chain(&self.back).map(|entry| &entry.0)
    }

    /// All the values combined in order, or the identity if there are none, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(FoldDeque::with([(2, 1), (3, 5)], Affine).fold(), (6, 8));
    /// ```
    #[doc(alias = "prod", alias = "query")]
    #[inline]
    pub fn fold(&self) -> T {
        self.monoid.combine(&self.fold_of(&self.front), &self.fold_of(&self.back))
    }

    /// Puts `value` first, in amortised O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut deque = FoldDeque::with([3], Sum);
    /// deque.push_front(1);
    /// assert_eq!(deque.pop_front(), Some(1));
    /// ```
    #[inline]
    pub fn push_front(&mut self, value: T) {
        let fold = self.monoid.combine(&value, &self.fold_of(&self.front));
        self.front.push((value, fold));
    }

    /// Puts `value` last, in amortised O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut deque = FoldDeque::with([3], Sum);
    /// deque.push_back(1);
    /// assert_eq!(deque.fold(), 4);
    /// ```
    #[doc(alias = "push")]
    #[inline]
    pub fn push_back(&mut self, value: T) {
        let fold = self.monoid.combine(&self.fold_of(&self.back), &value);
        self.back.push((value, fold));
    }

    /// Takes the first value, in amortised O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(FoldDeque::with([3, 1], Sum).pop_front(), Some(3));
    /// ```
    #[doc(alias = "pop")]
    #[inline]
    pub fn pop_front(&mut self) -> Option<T> {
        if self.front.is_empty() {
            self.share_out(self.len() - self.len() / 2);
        }
        self.front.pop().map(|entry| entry.0)
    }

    /// Takes the last value, in amortised O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(FoldDeque::with([3, 1], Sum).pop_back(), Some(1));
    /// ```
    #[inline]
    pub fn pop_back(&mut self) -> Option<T> {
        if self.back.is_empty() {
            self.share_out(self.len() / 2);
        }
        self.back.pop().map(|entry| entry.0)
    }

    #[inline]
    fn fold_of(&self, stack: &[(T, T)]) -> T {
        stack.last().map_or_else(|| self.monoid.identity(), |top| top.1.clone())
    }

    fn share_out(&mut self, in_front: usize) {
        let entries = self.front.drain(..).rev().chain(self.back.drain(..));
        let mut values: Vec<T> = entries.map(|entry| entry.0).collect();
        values.drain(in_front..).for_each(|value| self.push_back(value));
        values.into_iter().rev().for_each(|value| self.push_front(value));
    }
}

impl<T: Clone, M: Monoid<T> + Default> Default for FoldDeque<T, M> {
    fn default() -> Self {
        FoldDeque::new(M::default())
    }
}

impl<T: Clone + fmt::Debug, M: Monoid<T>> fmt::Debug for FoldDeque<T, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
