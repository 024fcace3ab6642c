//! The implicit treap: a sequence that splits, joins, reverses and folds.
//!
//! Keep a b c d e as a balanced tree, in order, where each node knows its subtree's size and fold.
//! Cutting after b changes only the nodes on one path, and so does joining two trees. Whatever is
//! to be done to a range is then done to the root of a tree of its own.

mod nodes;

use std::fmt;
use std::iter::FromIterator;
use std::ops::RangeBounds;

use self::nodes::{Link, Rules};
use super::bounds;
use super::heap_layout::Taken;
use super::values::Values;
use crate::algebra::{Action, Monoid, NoAction};

/// An implicit treap: a list that inserts, removes, splits, joins, reverses and folds anywhere.
///
/// Its times are expected ones, whatever the input. If no fold is needed, `Max` will do. A method
/// panics if its index or range is past the end.
///
/// ```
/// # use ojkit::contest::*;
/// let mut cards = Treap::lazy([1, 2, 3, 4], Sum, RangeAdd);
/// cards.reverse(1..);
/// cards.insert(2, 50);
/// cards.apply(..2, 100);
/// assert_eq!((cards.to_vec(), cards.fold(1..3)), (vec![101, 104, 50, 3, 2], 154));
/// ```
#[doc(alias = "implicit treap", alias = "splay tree", alias = "rope", alias = "RBST")]
#[derive(Clone)]
pub struct Treap<T, M, A: Action<T, M> = NoAction> {
    root: Link<T, A::Change>,
    rules: Rules<T, M, A>,
}

impl<T: Clone, M: Monoid<T>> Treap<T, M> {
    /// Holds `values` under `monoid`, in O(len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Treap::with([3, 1, 4], Min).fold(..), 1);
    /// ```
    #[track_caller]
    pub fn with<Kind>(values: impl Values<T, Kind>, monoid: M) -> Self {
        Treap::lazy(values, monoid, NoAction)
    }
}

impl<T: Clone, M: Monoid<T>, A: Action<T, M>> Treap<T, M, A> {
    /// Holds `values`, with changes to ranges too, in O(len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Treap::lazy([3, 1, 4], Min, RangeAssign).len(), 3);
    /// ```
    #[track_caller]
    pub fn lazy<Kind>(values: impl Values<T, Kind>, monoid: M, action: A) -> Self {
        let (values, mut rules) = (values.into_values(), Rules::new(monoid, action));
        let len = bounds::compact(values.len());
        Treap { root: rules.build(&mut values.into_iter(), len), rules }
    }

    /// The number of values, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Treap::with([3, 1], Sum).len(), 2);
    /// ```
    pub fn len(&self) -> usize {
        nodes::len(&self.root)
    }

    /// Whether it has no value, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(Treap::<i64, Sum>::default().is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.root.is_none()
    }

    /// The values, in O(len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Treap::with([3, 1], Sum).to_vec(), [3, 1]);
    /// ```
    pub fn to_vec(&self) -> Vec<T> {
        let (mut values, mut waiting, mut next) = (Vec::new(), Vec::new(), self.root.clone());
        loop {
            while let Some(mut node) = next {
                self.rules.hand_down(&mut node);
                next = node.children[0].take();
                waiting.push(node);
            }
            match waiting.pop() {
                Some(mut node) => {
                    next = node.children[1].take();
                    values.push(node.value);
                }
                None => return values,
            }
        }
    }

    /// The value at `index`, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Treap::with([3, 1], Sum).get(1), 1);
    /// ```
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.fold(bounds::index(index, self.len())..=index)
    }

    /// Replaces the value at `index`, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut cards = Treap::with([3, 1], Sum);
    /// cards.set(0, 5);
    /// assert_eq!(cards.to_vec(), [5, 1]);
    /// ```
    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        self.remove(index);
        self.insert(index, value);
    }

    /// Puts `value` at `index`, which may be `len`, and moves the later ones up, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut cards = Treap::with([3, 1], Sum);
    /// cards.insert(1, 5);
    /// assert_eq!(cards.to_vec(), [3, 5, 1]);
    /// ```
    #[track_caller]
    pub fn insert(&mut self, index: usize, value: T) {
        let index = bounds::index(index, bounds::compact(self.len() + 1));
        self.rules.insert(&mut self.root, index, value);
    }

    /// Puts `value` last, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut cards = Treap::with([3], Sum);
    /// cards.push(5);
    /// assert_eq!(cards.to_vec(), [3, 5]);
    /// ```
    #[doc(alias = "push_back")]
    pub fn push(&mut self, value: T) {
        self.insert(self.len(), value);
    }

    /// Takes the value at `index`, and moves the later ones down, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Treap::with([3, 1], Sum).remove(1), 1);
    /// ```
    #[doc(alias = "erase")]
    #[track_caller]
    pub fn remove(&mut self, index: usize) -> T {
        let index = bounds::index(index, self.len());
        self.rules.remove(&mut self.root, index).expect("the index was checked")
    }

    /// Reverses the values in `range`, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut word = Treap::with(b"abcd", Max);
    /// word.reverse(..3);
    /// assert_eq!(word.to_vec(), b"cbad");
    /// ```
    #[track_caller]
    pub fn reverse(&mut self, range: impl RangeBounds<usize>) {
        let [before, mut middle, after] = self.cut_out(range);
        if let Some(node) = &mut middle {
            node.run.reverse(&self.rules.monoid);
        }
        self.put_together([before, middle, after]);
    }

    /// Gives `change` to each value in `range`, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut cards = Treap::lazy([3, 1], Sum, RangeAdd);
    /// cards.apply(1.., 10);
    /// assert_eq!(cards.to_vec(), [3, 11]);
    /// ```
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, change: A::Change) {
        let range = bounds::span(range, self.len());
        self.rules.apply(&mut self.root, range, &change);
    }

    /// The values in `range` combined in order, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Treap::with([3, 1, 4], Sum).fold(1..), 5);
    /// ```
    #[doc(alias = "prod", alias = "query")]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        self.rules.fold(&self.root, bounds::span(range, self.len()), false)
    }

    /// The greatest `end` for which `holds(fold(..end))`, in O(log len).
    ///
    /// Once `holds` fails it must fail for every longer prefix. Panics if it fails for the identity.
    /// In a sorted list under `Max`, it finds where a value belongs.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Treap::with([10, 20, 30], Max).longest_prefix(|top| top < 25), 2);
    /// ```
    #[doc(alias = "max_right", alias = "lower_bound", alias = "partition_point")]
    #[track_caller]
    pub fn longest_prefix(&mut self, holds: impl FnMut(T) -> bool) -> usize {
        let monoid = &self.rules.monoid;
        let mut taken = Taken::new(monoid.identity(), holds);
        let mut take = |more: &T| taken.extend(|before| monoid.combine(before, more));
        let (mut link, mut end) = (&mut self.root, 0);
        while let Some(node) = link {
            self.rules.hand_down(node);
            let [left, right] = &mut node.children;
            if !left.as_ref().map_or(true, |left| take(&left.run.fold)) {
                link = left;
            } else if take(&node.value) {
                end += nodes::len(left) + 1;
                link = right;
            } else {
                return end + nodes::len(left);
            }
        }
        end
    }

    /// Takes the values in `range` out, as a treap of their own, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut word = Treap::with(b"abcd", Max);
    /// assert_eq!(word.cut(1..3).to_vec(), b"bc");
    /// assert_eq!(word.to_vec(), b"ad");
    /// ```
    #[doc(alias = "split", alias = "split_off", alias = "drain")]
    #[track_caller]
    pub fn cut(&mut self, range: impl RangeBounds<usize>) -> Self
    where
        M: Clone,
        A: Clone,
    {
        let [before, middle, after] = self.cut_out(range);
        self.put_together([before, None, after]);
        let rules = Rules::new(self.rules.monoid.clone(), self.rules.action.clone());
        Treap { root: middle, rules }
    }

    /// Puts all the values of `other` at `index`, which may be `len`, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut word = Treap::with(b"abcd", Max);
    /// let end = word.cut(2..);
    /// word.paste(1, end);
    /// assert_eq!(word.to_vec(), b"acdb");
    /// ```
    #[doc(alias = "splice")]
    #[track_caller]
    pub fn paste(&mut self, index: usize, other: Self) {
        bounds::compact(self.len() + other.len());
        let [before, _, after] = self.cut_out(bounds::index(index, self.len() + 1)..index);
        self.put_together([before, other.root, after]);
    }

    /// Puts all the values of `other` last, in O(log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut word = Treap::with(b"ab", Max);
    /// word.append(Treap::with(b"c", Max));
    /// assert_eq!(word.to_vec(), b"abc");
    /// ```
    #[doc(alias = "merge", alias = "join", alias = "concat")]
    #[track_caller]
    pub fn append(&mut self, other: Self) {
        self.paste(self.len(), other);
    }

    #[track_caller]
    fn cut_out(&mut self, range: impl RangeBounds<usize>) -> [Link<T, A::Change>; 3] {
        let range = bounds::span(range, self.len());
        let [rest, after] = self.rules.split(self.root.take(), range.end);
        let [before, middle] = self.rules.split(rest, range.start);
        [before, middle, after]
    }

    fn put_together(&mut self, [before, middle, after]: [Link<T, A::Change>; 3]) {
        let rest = self.rules.merge(before, middle);
        self.root = self.rules.merge(rest, after);
    }
}

impl<T: Clone, M: Monoid<T> + Default, A: Action<T, M> + Default> FromIterator<T>
    for Treap<T, M, A>
{
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Treap::lazy(values.into_iter(), M::default(), A::default())
    }
}

impl<T: Clone, M: Monoid<T> + Default, A: Action<T, M> + Default> Default for Treap<T, M, A> {
    fn default() -> Self {
        Treap::lazy(Vec::new(), M::default(), A::default())
    }
}

impl<T: Clone + fmt::Debug, M: Monoid<T>, A: Action<T, M>> fmt::Debug for Treap<T, M, A> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_vec().fmt(f)
    }
}
