//! Segment trees whose nodes point to their children, and so can be shared or left out.
//!
//! A link to a run holds its fold and the change that its parts are owed, and a node is the links
//! to two halves. So a step down costs one wait for memory, and handing a change down writes
//! nothing until the node is stored again.

mod persistent;
mod sparse;

use std::ops::Range;

pub use self::persistent::{PersistentSegmentTree, Version};
pub use self::sparse::SparseSegmentTree;
use super::bounds;
use super::heap_layout::highest_bit;
use crate::algebra::{Action, Monoid};

/// A run with no node has the tree's first value throughout, until what it is owed.
const NO_NODE: u32 = u32::MAX;

#[derive(Clone, Debug)]
struct Link<T, Change> {
    fold: T,
    owed: Option<Change>,
    node: u32,
}

#[derive(Clone)]
struct Nodes<T, M, A: Action<T, M>> {
    halves: Vec<[Link<T, A::Change>; 2]>,
    /// The folds of 1, 2, 4 and so on copies of the first value.
    powers: Vec<T>,
    /// Whether a node that changes is copied, for the sake of older versions.
    is_persistent: bool,
    monoid: M,
    action: A,
}

/// The length of the left half of a run of at least two: the greatest power of two that is less.
#[inline]
fn left_len(len: usize) -> usize {
    1 << highest_bit(len - 1)
}

impl<T: Clone, M: Monoid<T>, A: Action<T, M>> Nodes<T, M, A> {
    /// For lists of up to `len` copies of `value`.
    fn new(len: usize, value: T, monoid: M, action: A, is_persistent: bool) -> Self {
        let mut powers = vec![value];
        for bit in 0..highest_bit(len) as usize {
            powers.push(monoid.combine(&powers[bit], &powers[bit]));
        }
        Nodes { halves: Vec::new(), powers, is_persistent, monoid, action }
    }

    fn untouched(&self, len: usize) -> Link<T, A::Change> {
        let fold = if len.is_power_of_two() {
            self.powers[highest_bit(len) as usize].clone()
        } else {
            self.monoid.power(&self.powers[0], len)
        };
        Link { fold, owed: None, node: NO_NODE }
    }

    #[inline(always)]
    fn give(&self, link: &mut Link<T, A::Change>, len: usize, change: &A::Change) {
        link.fold = self.action.apply(&self.monoid, &link.fold, change, len);
        link.owed = Some(match &link.owed {
            Some(earlier) if len > 1 => self.action.compose(earlier, change),
            _ => change.clone(),
        });
    }

    /// The halves of a run, with what they were owed.
    #[inline(always)]
    fn split(&self, link: &Link<T, A::Change>, len: usize) -> [Link<T, A::Change>; 2] {
        let left = left_len(len);
        let mut halves = match self.halves.get(link.node as usize) {
            Some(halves) => halves.clone(),
            None => [self.untouched(left), self.untouched(len - left)],
        };
        if let Some(change) = &link.owed {
            self.give(&mut halves[0], left, change);
            self.give(&mut halves[1], len - left, change);
        }
        halves
    }

    /// The run of two `halves`, which take the place of the `old` node if that is not needed.
    #[inline(always)]
    fn join(&mut self, halves: [Link<T, A::Change>; 2], old: u32) -> Link<T, A::Change> {
        let fold = self.monoid.combine(&halves[0].fold, &halves[1].fold);
        if old != NO_NODE && !self.is_persistent {
            self.halves[old as usize] = halves;
            return Link { fold, owed: None, node: old };
        }
        self.halves.push(halves);
        Link { fold, owed: None, node: bounds::compact(self.halves.len()) as u32 - 1 }
    }

    /// Calls `change` on each of the links that make up `range`, with its length.
    fn update(
        &mut self,
        link: &mut Link<T, A::Change>,
        len: usize,
        range: Range<usize>,
        change: &impl Fn(&Self, &mut Link<T, A::Change>, usize),
    ) {
        if range.is_empty() {
            return;
        } else if range.len() == len {
            return change(self, link, len);
        }
        let (mut halves, middle) = (self.split(link, len), left_len(len));
        let [left, right] = bounds::cut(range, middle);
        self.update(&mut halves[0], middle, left, change);
        self.update(&mut halves[1], len - middle, right, change);
        *link = self.join(halves, link.node);
    }

    #[track_caller]
    fn set(&mut self, link: &mut Link<T, A::Change>, len: usize, index: usize, value: T) {
        let range = bounds::index(index, len)..index + 1;
        self.update(link, len, range, &|_, leaf, _| leaf.fold = value.clone());
    }

    fn fold(&self, link: &Link<T, A::Change>, len: usize, range: Range<usize>) -> T {
        let count = range.len();
        if count == 0 {
            return self.monoid.identity();
        } else if count == len {
            return link.fold.clone();
        }
        let middle = left_len(len);
        let [left, right] = bounds::cut(range, middle);
        let fold = match self.halves.get(link.node as usize) {
            Some(halves) => self.monoid.combine(
                &self.fold(&halves[0], middle, left),
                &self.fold(&halves[1], len - middle, right),
            ),
            None => self.monoid.power(&self.powers[0], count),
        };
        match &link.owed {
            Some(change) => self.action.apply(&self.monoid, &fold, change, count),
            None => fold,
        }
    }

    /// The first place from `start` that `take` refuses. It is offered runs from left to right.
    fn first_refused(
        &self,
        link: &Link<T, A::Change>,
        len: usize,
        start: usize,
        take: &mut impl FnMut(&T) -> bool,
    ) -> Option<usize> {
        if start >= len || start == 0 && take(&link.fold) {
            return None;
        } else if len == 1 {
            return Some(0);
        }
        let ([left, right], middle) = (self.split(link, len), left_len(len));
        self.first_refused(&left, middle, start, take).or_else(|| {
            let start = start.saturating_sub(middle);
            Some(middle + self.first_refused(&right, len - middle, start, take)?)
        })
    }

    #[track_caller]
    fn max_right(
        &self,
        link: &Link<T, A::Change>,
        len: usize,
        start: usize,
        holds: impl FnMut(T) -> bool,
    ) -> usize {
        bounds::span(start.., len);
        let mut taken = super::heap_layout::Taken::new(self.monoid.identity(), holds);
        let mut take = |more: &T| taken.extend(|left| self.monoid.combine(left, more));
        self.first_refused(link, len, start, &mut take).unwrap_or(len)
    }
}
