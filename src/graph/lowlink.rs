//! Bridges, cut nodes and their components, by lowlink.
//!
//! A depth-first search of the triangle 0 1 2 with the tail 2 3 finds the nodes in that order. The
//! edge from 2 back to 0 lets 1 and 2 get round the edges above them. Nothing in the subtree of 3
//! leads above it, so the edge 2 3 is a bridge. Nor does it lead above 2, so 2 is a cut node. Each
//! answer here thus comes from the earliest node that each subtree leads to.

use std::fmt;
use std::ops::Range;

use super::{Components, Graph, NONE};
use crate::collections::bounds;

/// A node of the search. `parent` and `lowest` are places in its order.
#[derive(Clone, Copy)]
struct Visit {
    node: u32,
    parent: u32,
    /// The earliest that its subtree leads to, other than by the edge from its parent.
    lowest: u32,
}

/// A node that the search has left for one of its neighbours.
struct Frame {
    place: u32,
    arcs: Range<u32>,
    /// The parent, until one arc to it has been passed over. A second is another edge.
    way_back: u32,
}

/// The blocks (biconnected components) of a graph: its largest connected parts with no cut node.
///
/// A cut node is in several. A bridge with its ends is one, and so is a node with no neighbour.
///
/// ```
/// # use ojkit::contest::*;
/// let blocks = Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (2, 3)]).blocks();
/// assert_eq!((blocks.count(), blocks.of_edge(0) == blocks.of_edge(3)), (2, false));
/// ```
#[doc(alias = "BCC", alias = "biconnected components", alias = "2-vertex-connected")]
#[derive(Clone)]
pub struct Blocks {
    /// From each block to its nodes.
    members: Graph,
    /// Each edge's block, or `NONE` for a loop.
    numbers: Vec<u32>,
    nodes: usize,
}

impl<W: Copy> Graph<W> {
    /// The numbers of the bridges, rising: the edges whose loss would split a component.
    ///
    /// Takes O(n + m). Panics unless the graph is undirected.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (2, 3)]).bridges(), [3]);
    /// ```
    #[doc(alias = "cut edges", alias = "lowlink")]
    #[track_caller]
    pub fn bridges(&self) -> Vec<usize> {
        let components = self.two_edge_components();
        let is_bridge = self.ends().map(|(a, b)| components.of(a) != components.of(b));
        is_bridge.zip(0..).filter(|entry| entry.0).map(|entry| entry.1).collect()
    }

    /// The cut nodes (articulation points), rising: those whose loss would split a component.
    ///
    /// Takes O(n + m). Panics unless the graph is undirected.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (2, 3)]).cut_nodes(), [2]);
    /// ```
    #[doc(alias = "articulation_points", alias = "cut vertices")]
    #[track_caller]
    pub fn cut_nodes(&self) -> Vec<usize> {
        let mut blocks = vec![0u32; self.nodes()];
        self.blocks().members.arcs.iter().for_each(|arc| blocks[arc.0 as usize] += 1);
        (0..self.nodes()).filter(|&node| blocks[node] > 1).collect()
    }

    /// The 2-edge-connected components: what is left connected without the bridges.
    ///
    /// Their [`condensation`](Graph::condensation) is the bridge tree. Takes O(n + m). Panics
    /// unless the graph is undirected.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let graph = Graph::undirected(3, &[(0, 1), (1, 0), (1, 2)]);
    /// assert_eq!(graph.two_edge_components().all_members(), [vec![0, 1], vec![2]]);
    /// ```
    #[doc(alias = "2ECC", alias = "two_edge_connected_components", alias = "bridge tree")]
    #[track_caller]
    pub fn two_edge_components(&self) -> Components {
        let (visits, mut numbers, mut count) = (self.lowlink(), vec![0; self.nodes()], 0);
        for (visit, place) in visits.iter().zip(0..) {
            numbers[visit.node as usize] = if visit.lowest == place {
                count += 1;
                count - 1
            } else {
                numbers[visits[visit.parent as usize].node as usize]
            };
        }
        let memberships = numbers.iter().enumerate().map(|(node, &of)| [(of as usize, node, ())]);
        let Graph { starts, arcs, .. } = Graph::from_arcs(count as usize, memberships);
        Components { numbers, members: arcs.iter().map(|arc| arc.0).collect(), starts }
    }

    /// The blocks (biconnected components), in O(n + m). Panics unless the graph is undirected.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Graph::undirected(4, &[(0, 1), (1, 2)]).blocks().count(), 3);
    /// ```
    #[doc(alias = "biconnected_components", alias = "BCC")]
    #[track_caller]
    pub fn blocks(&self) -> Blocks {
        let (visits, mut memberships, mut count) = (self.lowlink(), Vec::new(), 0);
        // Of each node, the block of the edge from its parent. A deeper node's is never earlier.
        let mut entered_by = vec![0u32; self.nodes()];
        for (place, visit) in visits.iter().enumerate() {
            let block = match visits.get(visit.parent as usize) {
                Some(parent) if visit.lowest < visit.parent => entered_by[parent.node as usize],
                Some(parent) => {
                    memberships.push((count, parent.node));
                    count
                }
                // A root belongs to the blocks of its children, if it has any.
                None if visits.get(place + 1).map_or(false, |next| next.parent != NONE) => continue,
                None => count,
            };
            count = count.max(block + 1);
            entered_by[visit.node as usize] = block;
            memberships.push((block, visit.node));
        }
        let block =
            |(a, b): (usize, usize)| if a == b { NONE } else { entered_by[a].max(entered_by[b]) };
        let arcs = memberships.iter().map(|&(block, node)| [(block as usize, node as usize, ())]);
        let members = Graph::from_arcs(count as usize, arcs);
        Blocks { members, numbers: self.ends().map(block).collect(), nodes: self.nodes() }
    }

    #[track_caller]
    fn lowlink(&self) -> Vec<Visit> {
        self.require_undirected();
        let (mut visits, mut places) = (Vec::with_capacity(self.nodes()), vec![NONE; self.nodes()]);
        let enter = |node: usize, parent: u32, visits: &mut Vec<Visit>, places: &mut [u32]| {
            let way_back = visits.get(parent as usize).map_or(NONE, |parent| parent.node);
            places[node] = visits.len() as u32;
            visits.push(Visit { node: node as u32, parent, lowest: places[node] });
            Frame { place: places[node], arcs: self.starts[node]..self.starts[node + 1], way_back }
        };
        let mut frames = Vec::new();
        for root in 0..self.nodes() {
            if places[root] == NONE {
                frames.push(enter(root, NONE, &mut visits, &mut places));
            }
            while let Some(mut frame) = frames.pop() {
                while let Some(arc) = frame.arcs.next() {
                    let next = self.arcs[arc as usize].0;
                    if next == frame.way_back {
                        frame.way_back = NONE;
                    } else if places[next as usize] == NONE {
                        let below = enter(next as usize, frame.place, &mut visits, &mut places);
                        frames.push(std::mem::replace(&mut frame, below));
                    } else {
                        let lowest = &mut visits[frame.place as usize].lowest;
                        *lowest = places[next as usize].min(*lowest);
                    }
                }
                let Visit { parent, lowest, .. } = visits[frame.place as usize];
                if let Some(parent) = visits.get_mut(parent as usize) {
                    parent.lowest = parent.lowest.min(lowest);
                }
            }
        }
        visits
    }
}

impl Blocks {
    /// The number of blocks, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Graph::undirected(2, &[(0, 1)]).blocks().count(), 1);
    /// ```
    #[doc(alias = "len")]
    pub fn count(&self) -> usize {
        self.members.nodes()
    }

    /// The nodes of `block` in no set order, each in O(1). Panics if it is past the end.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Graph::undirected(2, &[(0, 1)]).blocks().members(0).len(), 2);
    /// ```
    #[track_caller]
    pub fn members(&self, block: usize) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        self.members.neighbors(block)
    }

    /// The block that has `edge`, unless that is a loop, in O(1). Panics if it is past the end.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Graph::undirected(2, &[(0, 1), (1, 1)]).blocks().of_edge(1), None);
    /// ```
    #[track_caller]
    pub fn of_edge(&self, edge: usize) -> Option<usize> {
        let block = self.numbers[bounds::index(edge, self.numbers.len())];
        (block != NONE).then(|| block as usize)
    }

    /// The edges of the block-cut tree, in O(n): each joins a node to a block that has it.
    ///
    /// Block b is the node n + b of that tree, which is a forest unless the graph is connected.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let blocks = Graph::undirected(3, &[(0, 1), (1, 2)]).blocks();
    /// let tree = Tree::from_edges(3 + blocks.count(), &blocks.tree_edges(), 0);
    /// assert_eq!(tree.edges_between(0, 2), 4);
    /// ```
    #[doc(alias = "block-cut tree", alias = "round-square tree")]
    pub fn tree_edges(&self) -> Vec<(usize, usize)> {
        let edges = |block| self.members(block).map(move |node| (node, self.nodes + block));
        (0..self.count()).flat_map(edges).collect()
    }
}

/// Each block's nodes.
impl fmt::Debug for Blocks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let members = |block| self.members(block).collect::<Vec<_>>();
        f.debug_list().entries((0..self.count()).map(members)).finish()
    }
}
