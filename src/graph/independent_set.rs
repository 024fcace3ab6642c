//! The largest independent set, by branching.
//!
//! A node with one neighbour is as good a choice as that neighbour, so take it. If every node has
//! two, the graph is cycles, and any will do. Otherwise some node has three or more: either it is
//! left out, or it is taken and at least four nodes go.

use super::Graph;

type Nodes = u128;

impl<W: Copy> Graph<W> {
    /// Maximum independent set: the most nodes of which no two are neighbours, rising.
    ///
    /// A node with a loop is never taken. Takes O(1.39^n n), and far less on most graphs. Panics
    /// unless the graph is undirected, with at most 128 nodes.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Graph::undirected(3, &[(0, 1), (1, 2)]).max_independent_set(), [0, 2]);
    /// ```
    #[doc(alias = "MIS", alias = "maximum_independent_set", alias = "vertex cover")]
    #[track_caller]
    pub fn max_independent_set(&self) -> Vec<usize> {
        largest(&self.neighbor_masks())
    }

    /// Maximum clique: the most nodes that are all neighbours, rising.
    ///
    /// Takes O(1.39^n n). Panics unless the graph is undirected, with at most 128 nodes.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Graph::undirected(4, &[(1, 2), (2, 3), (3, 1)]).max_clique(), [1, 2, 3]);
    /// ```
    #[doc(alias = "maximum_clique")]
    #[track_caller]
    pub fn max_clique(&self) -> Vec<usize> {
        let strangers = |(mask, node): (&Nodes, u32)| !(mask | 1 << node);
        largest(&self.neighbor_masks().iter().zip(0..).map(strangers).collect::<Vec<_>>())
    }

    #[track_caller]
    fn neighbor_masks(&self) -> Vec<Nodes> {
        self.require_undirected();
        assert!(self.nodes() <= Nodes::BITS as usize, "the graph must have at most 128 nodes");
        let mask = |node| self.neighbors(node).fold(0, |mask, next| mask | 1 << next);
        (0..self.nodes()).map(mask).collect()
    }
}

fn largest(neighbors: &[Nodes]) -> Vec<usize> {
    let allowed = (0..neighbors.len()).fold(0, |all, node| all | 1 << node & !neighbors[node]);
    let mut best = 0;
    branch(neighbors, allowed, 0, &mut best);
    members(best).collect()
}

fn branch(neighbors: &[Nodes], mut open: Nodes, mut taken: Nodes, best: &mut Nodes) {
    while (taken | open).count_ones() > best.count_ones() {
        if open == 0 {
            *best = taken;
            return;
        }
        let (mut node, mut degree) = (0, 0);
        for other in members(open) {
            let its_degree = (neighbors[other] & open).count_ones();
            if its_degree <= 1 || its_degree > degree {
                node = other;
                degree = its_degree;
            }
            if its_degree <= 1 {
                break;
            }
        }
        open &= !(1 << node);
        if degree > 2 {
            branch(neighbors, open, taken, best);
        }
        open &= !neighbors[node];
        taken |= 1 << node;
    }
}

fn members(mut nodes: Nodes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (nodes != 0).then(|| nodes.trailing_zeros() as usize)?;
        nodes &= nodes - 1;
        Some(first)
    })
}
