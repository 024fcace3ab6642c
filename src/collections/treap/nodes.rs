//! The nodes of a treap, and how trees of them split and merge.
//!
//! In a treap each value is as likely as another to be the root. So when a tree of 3 values is
//! merged with one of 5, the first one's root stays on top with a chance of 3 in 8, and no
//! priorities need be stored. The depth is O(log len) but for a vanishing chance.

use std::ops::Range;

use crate::algebra::{Action, Monoid, Run};
use crate::collections::bounds;
use crate::collections::coin::Coin;

pub(super) type Link<T, Change> = Option<Box<Node<T, Change>>>;

#[derive(Clone)]
pub(super) struct Node<T, Change> {
    pub(super) value: T,
    pub(super) run: Run<T, Change>,
    pub(super) children: [Link<T, Change>; 2],
}

#[inline(always)]
pub(super) fn len<T, Change>(link: &Link<T, Change>) -> usize {
    link.as_ref().map_or(0, |node| node.run.len as usize)
}

/// All that is needed to work on nodes.
#[derive(Clone)]
pub(super) struct Rules<T, M, A: Action<T, M>> {
    pub(super) monoid: M,
    pub(super) action: A,
    empty: Run<T, A::Change>,
    coin: Coin,
}

impl<T: Clone, M: Monoid<T>, A: Action<T, M>> Rules<T, M, A> {
    #[track_caller]
    pub(super) fn new(monoid: M, action: A) -> Self {
        Rules { empty: Run::empty(&monoid), monoid, action, coin: Coin::new() }
    }

    /// A tree of the next `len` of `values`.
    pub(super) fn build(
        &mut self,
        values: &mut impl Iterator<Item = T>,
        len: usize,
    ) -> Link<T, A::Change> {
        if len == 0 {
            return None;
        }
        let before = self.coin.below(len);
        let (left, value) = (self.build(values, before), values.next()?);
        let children = [left, self.build(values, len - 1 - before)];
        Some(self.node(value, children))
    }

    /// The first `at` values, and the rest.
    pub(super) fn split(&self, link: Link<T, A::Change>, at: usize) -> [Link<T, A::Change>; 2] {
        let mut node = match link {
            Some(node) if at > 0 && at < node.run.len as usize => node,
            _ if at == 0 => return [None, link],
            _ => return [link, None],
        };
        let (side, at) = self.open(&mut node, at);
        let mut parts = self.split(node.children[side].take(), at);
        node.children[side] = parts[1 - side].take();
        self.refold(&mut node);
        parts[1 - side] = Some(node);
        parts
    }

    pub(super) fn merge(
        &mut self,
        left: Link<T, A::Change>,
        right: Link<T, A::Change>,
    ) -> Link<T, A::Change> {
        let (mut left, mut right) = match (left, right) {
            (Some(left), Some(right)) => (left, right),
            (left, right) => return left.or(right),
        };
        let mut top =
            if self.coin.below((left.run.len + right.run.len) as usize) < left.run.len as usize {
                self.hand_down(&mut left);
                left.children[1] = self.merge(left.children[1].take(), Some(right));
                left
            } else {
                self.hand_down(&mut right);
                right.children[0] = self.merge(Some(left), right.children[0].take());
                right
            };
        self.refold(&mut top);
        Some(top)
    }

    pub(super) fn insert(&mut self, link: &mut Link<T, A::Change>, at: usize, value: T) {
        match link {
            Some(node) if self.coin.below(node.run.len as usize + 1) > 0 => {
                let (side, at) = self.open(node, at);
                self.insert(&mut node.children[side], at, value);
                self.refold(node);
            }
            _ => *link = Some(self.node(value, self.split(link.take(), at))),
        }
    }

    pub(super) fn remove(&mut self, link: &mut Link<T, A::Change>, index: usize) -> Option<T> {
        let node = link.as_mut()?;
        let (side, at) = self.open(node, index);
        if index == len(&node.children[0]) {
            let Node { value, children: [left, right], .. } = *link.take()?;
            *link = self.merge(left, right);
            return Some(value);
        }
        let value = self.remove(&mut node.children[side], at);
        self.refold(node);
        value
    }

    pub(super) fn apply(&self, link: &mut Link<T, A::Change>, range: Range<usize>, by: &A::Change) {
        let node = match link {
            Some(node) if !range.is_empty() => node,
            _ => return,
        };
        if range.len() == node.run.len as usize {
            return node.run.give(&self.monoid, &self.action, by);
        }
        self.hand_down(node);
        let [left, own, right] = parts(node, range);
        self.apply(&mut node.children[0], left, by);
        if !own.is_empty() {
            node.value = self.action.apply(&self.monoid, &node.value, by, 1);
        }
        self.apply(&mut node.children[1], right, by);
        self.refold(node);
    }

    /// It hands nothing down, but allows for what each node owes.
    pub(super) fn fold(
        &self,
        link: &Link<T, A::Change>,
        range: Range<usize>,
        is_backward: bool,
    ) -> T {
        let (node, count) = match link {
            Some(node) if !range.is_empty() => (node, range.len()),
            _ => return self.empty.fold.clone(),
        };
        let Run { len, owes_reversal, ref owed, .. } = node.run;
        if count == len as usize {
            return node.run.read(&self.monoid, is_backward);
        }
        let start = if owes_reversal { len as usize - range.end } else { range.start };
        let [left, own, right] = parts(node, start..start + count);
        let is_backward = is_backward != owes_reversal;
        let left = self.fold(&node.children[0], left, is_backward);
        let right = self.fold(&node.children[1], right, is_backward);
        let (first, last) = if is_backward { (right, left) } else { (left, right) };
        let own = if own.is_empty() { &self.empty.fold } else { &node.value };
        let fold = self.monoid.combine(&self.monoid.combine(&first, own), &last);
        match owed {
            Some(change) => self.action.apply(&self.monoid, &fold, change, count),
            None => fold,
        }
    }

    #[inline(always)]
    pub(super) fn hand_down(&self, node: &mut Node<T, A::Change>) {
        if std::mem::take(&mut node.run.owes_reversal) {
            node.children.swap(0, 1);
            node.children.iter_mut().flatten().for_each(|child| child.run.reverse(&self.monoid));
        }
        if let Some(change) = node.run.owed.take() {
            node.value = self.action.apply(&self.monoid, &node.value, &change, 1);
            for child in node.children.iter_mut().flatten() {
                child.run.give(&self.monoid, &self.action, &change);
            }
        }
    }

    /// Hands down, and tells on which side the gap after `at` values is, and where it is there.
    #[inline(always)]
    fn open(&self, node: &mut Node<T, A::Change>, at: usize) -> (usize, usize) {
        self.hand_down(node);
        let before = len(&node.children[0]);
        if at <= before { (0, at) } else { (1, at - before - 1) }
    }

    fn node(&self, value: T, children: [Link<T, A::Change>; 2]) -> Box<Node<T, A::Change>> {
        let mut node = Box::new(Node { value, run: self.empty.clone(), children });
        self.refold(&mut node);
        node
    }

    #[inline(always)]
    fn refold(&self, node: &mut Node<T, A::Change>) {
        let run =
            |side: usize| node.children[side].as_ref().map_or(&self.empty, |child| &child.run);
        node.run = Run::joined(&self.monoid, run(0), &node.value, run(1));
    }
}

/// What `range` holds of the left child, of the node's own value, and of the right child.
#[inline(always)]
fn parts<T, Change>(node: &Node<T, Change>, range: Range<usize>) -> [Range<usize>; 3] {
    let [left, rest] = bounds::cut(range, len(&node.children[0]));
    let [own, right] = bounds::cut(rest, 1);
    [left, own, right]
}
