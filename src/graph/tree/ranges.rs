//! The Euler tour and HLD: subtrees and paths as ranges of positions.

use std::ops::Range;

use super::Tree;
use crate::collections::bounds;

impl Tree {
    /// The Euler tour's entry time of `node` (DFS preorder), in O(1). Panics if it is past the end.
    ///
    /// ```
    /// assert_eq!(ojkit::graph::Tree::from_edges(2, &[(0, 1)], 1).position(1), 0);
    /// ```
    #[doc(alias = "tin", alias = "preorder", alias = "dfn")]
    #[inline]
    #[track_caller]
    pub fn position(&self, node: usize) -> usize {
        self.position_of[bounds::index(node, self.nodes())] as usize
    }

    /// The node at `position`, in O(1). Panics if that is past the end.
    ///
    /// Parents come before their children, so going backwards suits work from the leaves up.
    ///
    /// ```
    /// assert_eq!(ojkit::graph::Tree::from_edges(2, &[(0, 1)], 1).node_at(0), 1);
    /// ```
    #[inline]
    #[track_caller]
    pub fn node_at(&self, position: usize) -> usize {
        self.node_at[bounds::index(position, self.node_at.len())] as usize
    }

    /// The subtree of `node` as a range of the Euler tour, in O(1). Panics if it is past the end.
    ///
    /// ```
    /// assert_eq!(ojkit::graph::Tree::from_parents(&[0, 0, 2]).subtree(2), 1..3);
    /// ```
    #[doc(alias = "Euler tour", alias = "tout", alias = "subtree_size")]
    #[inline]
    #[track_caller]
    pub fn subtree(&self, node: usize) -> Range<usize> {
        let at = self.position(node);
        at..self.ends[at] as usize
    }

    /// The children of `node`, the largest subtree first, each in O(1).
    ///
    /// Panics if it is past the end.
    ///
    /// ```
    /// let tree = ojkit::graph::Tree::from_parents(&[0, 0, 2]);
    /// assert_eq!(tree.children(0).collect::<Vec<_>>(), [2, 1]);
    /// ```
    #[track_caller]
    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let Range { start, end } = self.subtree(node);
        let within = move |at: usize| Some(at).filter(|&at| at < end);
        let places =
            std::iter::successors(within(start + 1), move |&at| within(self.ends[at] as usize));
        places.map(move |at| self.node_at(at))
    }

    /// HLD: the positions of the nodes from `a` to `b`, both included, as O(log n) unordered ranges.
    ///
    /// Panics if a node is past the end.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let (tree, gold) = (Tree::from_parents(&[0, 0, 2]), [1, 20, 300, 4000]);
    /// let sums = PrefixSums::new((0..4).map(|at| gold[tree.node_at(at)]).collect());
    /// assert_eq!(tree.path(1, 2).map(|range| sums.sum(range)).sum::<i32>(), 321);
    /// ```
    #[doc(alias = "hld", alias = "heavy-light decomposition")]
    #[inline]
    #[track_caller]
    pub fn path(&self, a: usize, b: usize) -> impl Iterator<Item = Range<usize>> + '_ {
        self.chains(self.position(a), self.position(b), 0).map(|(range, _)| range)
    }

    /// HLD for the edges of a path, each at the position of its lower end, as O(log n) ranges.
    ///
    /// Panics if a node is past the end.
    ///
    /// ```
    /// let tree = ojkit::graph::Tree::from_parents(&[0, 0, 2]);
    /// assert_eq!(tree.path_edges(1, 3).flatten().count(), 3);
    /// ```
    #[inline]
    #[track_caller]
    pub fn path_edges(&self, a: usize, b: usize) -> impl Iterator<Item = Range<usize>> + '_ {
        let chains = self.chains(self.position(a), self.position(b), 1);
        chains.map(|(range, _)| range).filter(|range| !range.is_empty())
    }

    /// HLD in order, for what does not commute: the ranges that are walked up from `from`, each
    /// from its end to its start, and then those that are walked down to `to`.
    ///
    /// Takes O(log n). Panics if a node is past the end.
    ///
    /// ```
    /// let tree = ojkit::graph::Tree::from_parents(&[0, 0, 2]);
    /// let (up, down) = tree.ordered_path(3, 1);
    /// let walk = up.into_iter().flat_map(|range| range.rev()).chain(down.into_iter().flatten());
    /// assert_eq!(walk.map(|at| tree.node_at(at)).collect::<Vec<_>>(), [3, 2, 0, 1]);
    /// ```
    #[track_caller]
    pub fn ordered_path(&self, from: usize, to: usize) -> (Vec<Range<usize>>, Vec<Range<usize>>) {
        let (mut up, mut down) = (Vec::new(), Vec::new());
        for (range, is_up) in self.chains(self.position(from), self.position(to), 0) {
            if is_up { &mut up } else { &mut down }.push(range);
        }
        down.reverse();
        (up, down)
    }

    /// Climbs from both positions, and tells of each range whether it is above `a`. The last one
    /// starts `skipped` places below where they meet.
    #[inline]
    pub(super) fn chains(
        &self,
        a: usize,
        b: usize,
        skipped: usize,
    ) -> impl Iterator<Item = (Range<usize>, bool)> + '_ {
        let mut ends = Some((a, b));
        std::iter::from_fn(move || {
            let (a, b) = ends.take()?;
            let (early, late) = (a.min(b), a.max(b));
            let top = self.top(late);
            if top <= early {
                return Some((early + skipped..late + 1, a > b));
            }
            ends = Some(if a > b { (self.above(top), b) } else { (a, self.above(top)) });
            Some((top..late + 1, a > b))
        })
    }
}
