//! More ways to make a `Graph`: an edge at a time, or from adjacency lists.

use super::{Edge, Graph, Node, SECOND_ARC};
use crate::collections::bounds;

/// A graph builder: it takes edges one at a time, and [`build`](GraphBuilder::build) gives the
/// [`Graph`]. An edge leads both ways and an arc one way, and the two can be mixed.
///
/// ```
/// # use ojkit::contest::*;
/// let mut roads = Graph::builder(3);
/// roads.add_weighted_edge(0, 1, 5u32);
/// roads.add_weighted_arc(2, 1, 7);
/// assert_eq!(roads.build().dijkstra(2).distance(0), Some(12));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphBuilder<W = ()> {
    nodes: usize,
    arcs: Vec<(u32, u32, W)>,
}

impl<W: Copy> GraphBuilder<W> {
    /// A builder with no edges yet, in O(1). Panics unless `nodes` is below 2^31.
    ///
    /// ```
    /// assert_eq!(ojkit::graph::GraphBuilder::<u32>::new(3).build().nodes(), 3);
    /// ```
    #[track_caller]
    pub fn new(nodes: usize) -> GraphBuilder<W> {
        GraphBuilder { nodes: bounds::compact(nodes), arcs: Vec::new() }
    }

    /// Adds a node, and gives its number, in O(1). Panics at 2^31 nodes.
    ///
    /// ```
    /// assert_eq!(ojkit::graph::GraphBuilder::<u32>::new(3).add_node(), 3);
    /// ```
    #[doc(alias = "add_vertex")]
    #[track_caller]
    pub fn add_node(&mut self) -> usize {
        self.nodes = bounds::compact(self.nodes + 1);
        self.nodes - 1
    }

    /// Adds an undirected edge with a weight, in amortised O(1). Panics if a node is past the end.
    ///
    /// ```
    /// let mut roads = ojkit::graph::Graph::builder(2);
    /// roads.add_weighted_edge(0, 1, 5);
    /// assert_eq!(roads.build().arcs(1).next(), Some((0, 5)));
    /// ```
    #[inline]
    #[track_caller]
    pub fn add_weighted_edge(&mut self, a: usize, b: usize, weight: W) {
        self.add_weighted_arc(a, b, weight);
        self.arcs.push((b as u32 | SECOND_ARC, a as u32, weight));
    }

    /// Adds a directed edge with a weight, in amortised O(1). Panics if a node is past the end.
    ///
    /// ```
    /// let mut roads = ojkit::graph::Graph::builder(2);
    /// roads.add_weighted_arc(0, 1, 5);
    /// assert_eq!(roads.build().dijkstra(1).distance(0), None);
    /// ```
    #[inline]
    #[track_caller]
    pub fn add_weighted_arc(&mut self, from: usize, to: usize, weight: W) {
        let (from, to) = (bounds::index(from, self.nodes), bounds::index(to, self.nodes));
        self.arcs.push((from as u32, to as u32, weight));
    }

    /// The graph so far, in O(n + m). Panics at 2^31 arcs.
    ///
    /// ```
    /// let mut roads = ojkit::graph::Graph::builder(2);
    /// roads.add_arc(0, 1);
    /// assert_eq!(roads.build(), ojkit::graph::Graph::directed(2, &[(0, 1)]));
    /// ```
    #[track_caller]
    pub fn build(&self) -> Graph<W> {
        bounds::compact(self.arcs.len());
        let arcs =
            self.arcs.iter().map(|&(from, to, weight)| [(from & !SECOND_ARC, to, weight).parts()]);
        Graph {
            sources: self.arcs.iter().map(|arc| arc.0).collect(),
            ..Graph::from_arcs(self.nodes, arcs)
        }
    }
}

impl GraphBuilder {
    /// Adds an undirected edge, in amortised O(1). Panics if a node is past the end.
    ///
    /// ```
    /// let mut friends = ojkit::graph::Graph::builder(2);
    /// friends.add_edge(0, 1);
    /// assert_eq!(friends.build().degree(1), 1);
    /// ```
    #[doc(alias = "add_undirected_edge")]
    #[inline]
    #[track_caller]
    pub fn add_edge(&mut self, a: usize, b: usize) {
        self.add_weighted_edge(a, b, ());
    }

    /// Adds a directed edge, in amortised O(1). Panics if a node is past the end.
    ///
    /// ```
    /// let mut tasks = ojkit::graph::Graph::builder(2);
    /// tasks.add_arc(1, 0);
    /// assert_eq!(tasks.build().topological_order(), Some(vec![1, 0]));
    /// ```
    #[doc(alias = "add_directed_edge")]
    #[inline]
    #[track_caller]
    pub fn add_arc(&mut self, from: usize, to: usize) {
        self.add_weighted_arc(from, to, ());
    }
}

/// With no nodes.
impl<W> Default for GraphBuilder<W> {
    fn default() -> GraphBuilder<W> {
        GraphBuilder { nodes: 0, arcs: Vec::new() }
    }
}

/// An entry of an adjacency list: a [`Node`], or `(node, weight)`.
///
/// ```
/// use ojkit::graph::Neighbor;
///
/// assert_eq!((4u32, 0.5).target_and_weight(), (4, 0.5));
/// ```
pub trait Neighbor: Copy {
    /// `()` if it has none.
    type Weight: Copy;

    /// Where it leads, and its weight.
    fn target_and_weight(self) -> (usize, Self::Weight);
}

impl<N: Node> Neighbor for N {
    type Weight = ();

    #[inline(always)]
    fn target_and_weight(self) -> (usize, ()) {
        (self.index(), ())
    }
}

impl<N: Node, W: Copy> Neighbor for (N, W) {
    type Weight = W;

    #[inline(always)]
    fn target_and_weight(self) -> (usize, W) {
        (self.0.index(), self.1)
    }
}

impl<W: Copy> Graph<W> {
    /// A builder, to add edges one at a time, in O(1). Panics unless `nodes` is below 2^31.
    ///
    /// ```
    /// let mut friends = ojkit::graph::Graph::builder(3);
    /// friends.add_edge(0, 1);
    /// friends.add_edge(2, 1);
    /// assert_eq!(friends.build().breadth_first(0).distance(2), Some(2));
    /// ```
    #[doc(alias = "new", alias = "add_edge")]
    #[track_caller]
    pub fn builder(nodes: usize) -> GraphBuilder<W> {
        GraphBuilder::new(nodes)
    }

    /// A graph from adjacency lists, such as `Vec<Vec<usize>>` or `Vec<Vec<(usize, i64)>>`.
    ///
    /// It is directed: each entry is an arc. Takes O(n + m). Panics unless every node has a list.
    ///
    /// ```
    /// use ojkit::graph::Graph;
    ///
    /// assert_eq!(Graph::from_adjacency(&[vec![1, 2], vec![], vec![1]]).degree(0), 2);
    /// assert_eq!(Graph::from_adjacency(&[vec![(1, 9)], vec![]]).arcs(0).next(), Some((1, 9)));
    /// ```
    #[doc(alias = "from_adj", alias = "from_lists")]
    #[track_caller]
    pub fn from_adjacency<N: Neighbor<Weight = W>>(lists: &[Vec<N>]) -> Graph<W> {
        let mut starts = Vec::with_capacity(bounds::compact(lists.len()) + 1);
        let mut arcs = Vec::with_capacity(bounds::compact(lists.iter().map(Vec::len).sum()));
        let mut sources = Vec::with_capacity(arcs.capacity());
        starts.push(0);
        for (list, from) in lists.iter().zip(0..) {
            for neighbor in list {
                let (to, weight) = neighbor.target_and_weight();
                arcs.push((bounds::index(to, lists.len()) as u32, weight));
            }
            starts.push(arcs.len() as u32);
            sources.resize(arcs.len(), from);
        }
        Graph { starts, arcs, sources }
    }

    /// The reversed (transposed) graph, in which every arc leads the other way, in O(n + m).
    ///
    /// Its edges keep their numbers.
    ///
    /// ```
    /// let graph = ojkit::graph::Graph::directed(3, &[(2, 1), (0, 1)]);
    /// assert_eq!(graph.reversed().neighbors(1).collect::<Vec<_>>(), [2, 0]);
    /// ```
    #[doc(alias = "transpose", alias = "reverse")]
    pub fn reversed(&self) -> Graph<W> {
        let turned = |(source, at): (u32, usize)| {
            let (to, weight) = self.arcs[at];
            (to | source & SECOND_ARC, source & !SECOND_ARC, weight)
        };
        GraphBuilder { nodes: self.nodes(), arcs: self.arcs_as_given().map(turned).collect() }
            .build()
    }
}
