//! CSR (compressed sparse rows): adjacency lists in two flat arrays.
//!
//! The arcs 0→1, 2→0 and 0→2 are sorted by their source, which leaves the targets 1 2 0. Counting
//! tells where each node's run starts: 0 2 2 3.

use std::fmt;

use super::SECOND_ARC;
use super::edge::{self, Edge};
use crate::collections::bounds;
use crate::cpu::prefetch;

const BATCH: usize = 256;

/// A graph as adjacency lists (CSR), with weights of type `W`. It does not change.
///
/// Its edges are numbered from 0 in the order given. To add one edge at a time, start from [`Graph::builder`].
///
/// ```
/// # use ojkit::contest::*;
/// let graph = Graph::directed(3, &[(0, 1), (2, 0), (0, 2)]);
/// assert_eq!(graph.neighbors(0).collect::<Vec<_>>(), [1, 2]);
/// ```
#[doc(alias = "CSR", alias = "adjacency list")]
#[derive(Clone)]
pub struct Graph<W = ()> {
    /// One more than there are nodes.
    pub(super) starts: Vec<u32>,
    pub(super) arcs: Vec<(u32, W)>,
    /// Each arc's source in the order given, from which edges are numbered. A graph that the
    /// library makes for itself has none.
    pub(super) sources: Vec<u32>,
}

impl<W: Copy> Graph<W> {
    /// A directed graph: each edge is an arc from its first node to its second.
    ///
    /// Takes O(n + m). Panics unless every node is below `nodes`.
    ///
    /// ```
    /// assert_eq!(ojkit::graph::Graph::directed(2, &[(0, 1)]).neighbors(1).len(), 0);
    /// ```
    #[track_caller]
    pub fn directed<E: Edge<Weight = W>>(nodes: usize, edges: &[E]) -> Graph<W> {
        edge::check(edges, nodes, nodes);
        let sources = edges.iter().map(|edge| edge.parts().0 as u32).collect();
        Graph { sources, ..Graph::from_arcs(nodes, edges.iter().map(|edge| [edge.parts()])) }
    }

    /// An undirected graph: each edge is an arc in both directions, so a loop is two.
    ///
    /// Takes O(n + m). Panics unless every node is below `nodes`.
    ///
    /// ```
    /// assert_eq!(ojkit::graph::Graph::undirected(2, &[(0, 1)]).neighbors(1).len(), 1);
    /// ```
    #[track_caller]
    pub fn undirected<E: Edge<Weight = W>>(nodes: usize, edges: &[E]) -> Graph<W> {
        edge::check(edges, nodes, nodes);
        let both_ways = |(a, b, weight)| [(a, b, weight), (b, a, weight)];
        let (parts, ends) =
            (edges.iter().map(|edge| edge.parts()), |(a, b, _)| [a as u32, b as u32 | SECOND_ARC]);
        Graph {
            sources: parts.clone().flat_map(ends).collect(),
            ..Graph::from_arcs(nodes, parts.map(both_ways))
        }
    }

    /// The number of nodes, in O(1).
    ///
    /// ```
    /// assert_eq!(ojkit::graph::Graph::directed(5, &[(0, 1)]).nodes(), 5);
    /// ```
    #[inline]
    pub fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of nodes, as [`nodes`](Graph::nodes) gives it, in O(1).
    ///
    /// ```
    /// assert_eq!(ojkit::graph::Graph::directed(5, &[(0, 1)]).len(), 5);
    /// ```
    pub fn len(&self) -> usize {
        self.nodes()
    }

    /// Whether it has no nodes, in O(1).
    ///
    /// ```
    /// assert!(ojkit::graph::Graph::<u32>::default().is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.nodes() == 0
    }

    /// The degree: the number of arcs from `node`, in O(1). Panics if it is past the end.
    ///
    /// The in-degree is that in the [`reversed`](Graph::reversed) graph.
    ///
    /// ```
    /// assert_eq!(ojkit::graph::Graph::undirected(3, &[(0, 1), (1, 2)]).degree(1), 2);
    /// ```
    #[doc(alias = "out_degree", alias = "deg")]
    #[inline]
    #[track_caller]
    pub fn degree(&self, node: usize) -> usize {
        self.arcs(node).len()
    }

    /// The neighbours that the arcs from `node` lead to, in the order of the edges, each in O(1).
    ///
    /// Panics if `node` is past the end.
    ///
    /// ```
    /// let graph = ojkit::graph::Graph::undirected(3, &[(2, 1), (0, 1)]);
    /// assert_eq!(graph.neighbors(1).collect::<Vec<_>>(), [2, 0]);
    /// ```
    #[doc(alias = "neighbours", alias = "adj")]
    #[inline]
    #[track_caller]
    pub fn neighbors(
        &self,
        node: usize,
    ) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone + '_ {
        self.arcs(node).map(|(to, _)| to)
    }

    /// The neighbours of `node`, each with its arc's weight, in O(1). Panics if it is past the end.
    ///
    /// ```
    /// let graph = ojkit::graph::Graph::directed(2, &[(0, 1, 'x')]);
    /// assert_eq!(graph.arcs(0).next(), Some((1, 'x')));
    /// ```
    #[inline]
    #[track_caller]
    pub fn arcs(
        &self,
        node: usize,
    ) -> impl ExactSizeIterator<Item = (usize, W)> + DoubleEndedIterator + Clone + '_ {
        let ends = &self.starts[bounds::index(node, self.nodes())..][..2];
        self.arcs[ends[0] as usize..ends[1] as usize]
            .iter()
            .map(|&(to, weight)| (to as usize, weight))
    }

    /// From `ARCS` arcs to each edge. Only their sources need be below `nodes`.
    #[inline]
    pub(super) fn from_arcs<const ARCS: usize>(
        nodes: usize,
        edges: impl ExactSizeIterator<Item = [(usize, usize, W); ARCS]> + DoubleEndedIterator + Clone,
    ) -> Graph<W> {
        let (mut starts, mut total) = (vec![0u32; nodes + 1], 0);
        edges.clone().for_each(|arcs| arcs.iter().for_each(|arc| starts[arc.0] += 1));
        for end in &mut starts {
            total += *end;
            *end = total;
        }
        let mut arcs =
            edges.clone().next().map_or(Vec::new(), |any| vec![(0, any[0].2); total as usize]);
        // Each step is done for a batch before the next, so that its cache misses overlap.
        let (mut edges, mut batch) = (edges.rev(), Vec::with_capacity(arcs.len().min(BATCH)));
        while edges.len() > 0 {
            for edge in edges.by_ref().take(BATCH) {
                for &(from, to, weight) in edge.iter().rev() {
                    prefetch(&starts, from);
                    batch.push((from as u32, (to as u32, weight)));
                }
            }
            for (place, _) in &mut batch {
                starts[*place as usize] -= 1;
                *place = starts[*place as usize];
                prefetch(&arcs, *place as usize);
            }
            batch.drain(..).for_each(|(place, arc)| arcs[place as usize] = arc);
        }
        Graph { starts, arcs, sources: Vec::new() }
    }
}

/// With no nodes.
impl<W> Default for Graph<W> {
    fn default() -> Self {
        Graph { starts: vec![0], arcs: Vec::new(), sources: Vec::new() }
    }
}

/// Whether each node has the same arcs in the same order, however the edges are numbered.
impl<W: PartialEq> PartialEq for Graph<W> {
    fn eq(&self, other: &Self) -> bool {
        self.starts == other.starts && self.arcs == other.arcs
    }
}

impl<W: Eq> Eq for Graph<W> {}

/// Each node with its arcs, as `(to, weight)`.
impl<W: fmt::Debug> fmt::Debug for Graph<W> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let arcs = |ends: &[u32]| &self.arcs[ends[0] as usize..ends[1] as usize];
        f.debug_map().entries(self.starts.windows(2).map(arcs).enumerate()).finish()
    }
}
