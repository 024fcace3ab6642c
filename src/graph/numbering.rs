//! Edge numbers: an edge's place in the list that its graph was made from.
//!
//! The arcs 0→1, 2→0 and 0→2 are stored by source, in their order. So the list of their sources,
//! 0 2 0, is enough to tell that arc 2 is the second of node 0. Only that list is kept, as it costs
//! next to nothing, and the numbers are worked out for the searches that need them.

use super::{Graph, SECOND_ARC};

/// A walk in a graph: its nodes, and the number of the edge from each to the next.
///
/// ```
/// # use ojkit::contest::*;
/// let line = Graph::undirected(3, &[(1, 2), (0, 1)]).euler_trail().unwrap();
/// assert_eq!((line.nodes, line.edges), (vec![0, 1, 2], vec![1, 0]));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Walk {
    /// One more than there are edges, so a cycle has its first node at both ends.
    pub nodes: Vec<usize>,
    /// Their numbers.
    pub edges: Vec<usize>,
}

impl<W: Copy> Graph<W> {
    /// Each edge as `(from, to, weight)`, at its number, in O(n + m).
    ///
    /// Edges are numbered from 0 in the order in which they were given.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Graph::undirected(3, &[(2, 1, 'a'), (0, 1, 'b')]).edges()[1], (0, 1, 'b'));
    /// ```
    pub fn edges(&self) -> Vec<(usize, usize, W)> {
        let firsts = self.arcs_as_given().filter(|&(source, _)| source < SECOND_ARC);
        firsts
            .map(|(from, at)| (from as usize, self.arcs[at].0 as usize, self.arcs[at].1))
            .collect()
    }

    /// The same graph, in which each arc's weight is its edge's number, in O(n + m).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let graph = Graph::undirected(3, &[(2, 1), (0, 1)]).numbered();
    /// assert_eq!(graph.arcs(1).collect::<Vec<_>>(), [(2, 0), (0, 1)]);
    /// ```
    #[doc(alias = "edge_id", alias = "edge index")]
    pub fn numbered(&self) -> Graph<usize> {
        let numbers = self.edge_numbers().into_iter().map(|number| number as usize);
        let arcs = self.arcs.iter().map(|arc| arc.0).zip(numbers).collect();
        Graph { starts: self.starts.clone(), arcs, sources: self.sources.clone() }
    }

    /// Each arc's entry in `sources` and its place in `arcs`.
    pub(super) fn arcs_as_given(&self) -> impl Iterator<Item = (u32, usize)> + '_ {
        let mut next = self.starts.clone();
        self.sources.iter().map(move |&source| {
            let place = &mut next[(source & !SECOND_ARC) as usize];
            *place += 1;
            (source, *place as usize - 1)
        })
    }

    /// The number of each of `arcs`.
    pub(super) fn edge_numbers(&self) -> Vec<u32> {
        let (mut numbers, mut count) = (vec![0; self.arcs.len()], 0);
        for (source, at) in self.arcs_as_given() {
            count += (source < SECOND_ARC) as u32;
            numbers[at] = count - 1;
        }
        numbers
    }

    pub(super) fn two_way_edges(&self) -> usize {
        self.sources.iter().filter(|&&source| source >= SECOND_ARC).count()
    }

    /// Whether its edges lead both ways. Panics if only some do.
    #[track_caller]
    pub(super) fn is_undirected(&self) -> bool {
        let two_way = self.two_way_edges();
        let is_undirected = 2 * two_way == self.arcs.len();
        assert!(is_undirected || two_way == 0, "the graph must not mix edges and arcs");
        is_undirected
    }

    #[track_caller]
    pub(super) fn require_undirected(&self) {
        assert!(self.is_undirected(), "the graph must be made by `undirected` or with `add_edge`");
    }

    /// The ends of each edge of an undirected graph.
    pub(super) fn ends(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.sources.chunks_exact(2).map(|ends| (ends[0] as usize, (ends[1] - SECOND_ARC) as usize))
    }
}
