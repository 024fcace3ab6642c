//! Methods of a [`Graph`] that is a tree, which have its edges' weights and need no root.

mod centroids;
mod diameter;
mod rerooting;

use super::{Graph, NONE};
use crate::collections::DisjointSets;

/// A node in the order of a breadth-first search, in which each one's children stand together.
#[derive(Clone, Copy)]
struct Reached {
    node: u32,
    /// Its parent's place in that order, and the arc from there. The first has `NONE`.
    parent: u32,
    arc: u32,
}

impl<W: Copy> Graph<W> {
    /// Whether it is undirected and connected, with at least one node and no cycle, in O(n α(n) + m).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(Graph::undirected(3, &[(0, 1), (2, 1)]).is_tree());
    /// ```
    pub fn is_tree(&self) -> bool {
        let mut sets = DisjointSets::new(self.nodes());
        self.has_edges_of_a_tree() && self.ends().all(|(a, b)| sets.join(a, b))
    }

    fn has_edges_of_a_tree(&self) -> bool {
        self.two_way_edges() + 1 == self.nodes() && self.arcs.len() + 2 == 2 * self.nodes()
    }

    /// Every node, from node 0.
    #[track_caller]
    fn hang(&self) -> Vec<Reached> {
        let (mut order, mut is_seen) =
            (Vec::with_capacity(self.nodes()), vec![false; self.nodes()]);
        if self.has_edges_of_a_tree() {
            is_seen[0] = true;
            self.explore(0, &mut order, |_, next| !std::mem::replace(&mut is_seen[next], true));
        }
        assert!(order.len() == self.nodes().max(1), "the graph must be an undirected tree");
        order
    }

    /// Fills `order` from `start`. `enters(the node before, next)` tells whether to go on to `next`.
    #[inline]
    fn explore(
        &self,
        start: u32,
        order: &mut Vec<Reached>,
        mut enters: impl FnMut(u32, usize) -> bool,
    ) {
        order.clear();
        order.push(Reached { node: start, parent: NONE, arc: NONE });
        let mut place = 0;
        while let Some(&Reached { node, parent, .. }) = order.get(place) {
            let before = order.get(parent as usize).map_or(NONE, |parent| parent.node);
            for arc in self.starts[node as usize]..self.starts[node as usize + 1] {
                let next = self.arcs[arc as usize].0;
                if enters(before, next as usize) {
                    order.push(Reached { node: next, parent: place as u32, arc });
                }
            }
            place += 1;
        }
    }
}
