//! SCC (strongly connected components), by Tarjan's algorithm.
//!
//! A search of 0→1, 1→0, 1→2 stacks 0, 1 and 2 as it finds them. Nothing from 2 leads lower in the
//! stack, so it is a component, and is taken off. 1 leads down to 0, so it stays, and goes when 0
//! does. Components come off from last to first.
//!
//! A search waits for memory at every step. So the nodes that no cycle leads to, which are most of
//! a sparse graph, are first peeled off by a queue, whose loads overlap.

use std::fmt;

use super::Graph;
use crate::collections::bounds;

/// The components of a graph. Strong ones are in topological order: no arc leads to an earlier one.
///
/// ```
/// # use ojkit::contest::*;
/// let components = Graph::directed(3, &[(1, 2), (2, 1), (2, 0)]).strong_components();
/// assert_eq!((components.of(0), components.of(1), components.of(2)), (1, 0, 0));
/// ```
#[doc(alias = "SCC", alias = "scc_graph", alias = "SccGraph")]
#[derive(Clone)]
pub struct Components {
    /// Each node's component.
    pub(super) numbers: Vec<u32>,
    /// The components in order, and where each starts, with one more start than there are.
    pub(super) members: Vec<u32>,
    pub(super) starts: Vec<u32>,
}

/// A node's mark is `UNSEEN`, then its height in the stack, and once it has a component, `PLACED`.
const UNSEEN: u32 = 0;
/// Above every height, so that an arc to such a node lowers nothing.
const PLACED: u32 = u32::MAX;

/// A node that the search has left for one of its neighbours.
struct Frame {
    /// Its height in the stack, from 1, and the least that it is known to lead to.
    height: u32,
    lowest: u32,
    arcs: std::ops::Range<u32>,
}

impl<W: Copy> Graph<W> {
    /// SCC (strongly connected components), by Tarjan's algorithm, in O(n + m).
    ///
    /// They are the largest sets of nodes that all reach each other. In an undirected graph, those
    /// are the connected components.
    ///
    /// ```
    /// let graph = ojkit::graph::Graph::directed(3, &[(0, 1), (1, 0)]);
    /// assert_eq!(graph.strong_components().count(), 2);
    /// ```
    #[doc(alias = "scc", alias = "Tarjan", alias = "Kosaraju")]
    #[doc(alias = "strongly_connected_components")]
    #[doc(alias = "connected_components")]
    pub fn strong_components(&self) -> Components {
        let (mut marks, mut members) = (vec![UNSEEN; self.nodes()], self.peel());
        members.iter().for_each(|&node| marks[node as usize] = PLACED);
        members.resize(self.nodes(), 0);
        // The search fills `members` from its end, down to the peeled nodes, which each stand alone.
        let mut free = self.nodes();
        let (mut starts, mut stack, mut frames) = (vec![free as u32], Vec::new(), Vec::new());
        let first_targets = self.first_targets();
        let enter = |node: usize, marks: &mut [u32], stack: &mut Vec<u32>| {
            self.prefetch_beyond(node, &first_targets, marks);
            stack.push(node as u32);
            marks[node] = stack.len() as u32;
            let arcs = self.starts[node]..self.starts[node + 1];
            Frame { height: marks[node], lowest: marks[node], arcs }
        };
        for root in 0..self.nodes() {
            if marks[root] != UNSEEN {
                continue;
            }
            let mut frame = enter(root, &mut marks, &mut stack);
            loop {
                while let Some(arc) = frame.arcs.next() {
                    let next = self.arcs[arc as usize].0 as usize;
                    match marks[next] {
                        UNSEEN => frames.push(std::mem::replace(
                            &mut frame,
                            enter(next, &mut marks, &mut stack),
                        )),
                        mark => frame.lowest = frame.lowest.min(mark),
                    }
                }
                if frame.lowest == frame.height {
                    for member in stack.drain(frame.height as usize - 1..) {
                        marks[member as usize] = PLACED;
                        free -= 1;
                        members[free] = member;
                    }
                    starts.push(free as u32);
                }
                match frames.pop() {
                    Some(parent) => {
                        frame = Frame { lowest: parent.lowest.min(frame.lowest), ..parent }
                    }
                    None => break,
                }
            }
        }
        starts.extend((0..free as u32).rev());
        starts.reverse();
        // The marks have served, and make room for the numbers.
        for (ends, number) in starts.windows(2).zip(0..) {
            for &member in &members[ends[0] as usize..ends[1] as usize] {
                marks[member as usize] = number;
            }
        }
        Components { numbers: marks, members, starts }
    }
}

impl Components {
    /// The number of components, in O(1).
    ///
    /// ```
    /// assert_eq!(ojkit::graph::Graph::directed(2, &[(0, 1)]).strong_components().count(), 2);
    /// ```
    #[doc(alias = "len")]
    #[inline]
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The component that has `node`, in O(1). Panics if that is past the end.
    ///
    /// ```
    /// assert_eq!(ojkit::graph::Graph::directed(2, &[(1, 0)]).strong_components().of(0), 1);
    /// ```
    #[doc(alias = "scc_id")]
    #[inline]
    #[track_caller]
    pub fn of(&self, node: usize) -> usize {
        self.numbers[bounds::index(node, self.numbers.len())] as usize
    }

    /// The nodes of `component` in no set order, each in O(1). Panics if it is past the end.
    ///
    /// ```
    /// let components = ojkit::graph::Graph::directed(2, &[(1, 0)]).strong_components();
    /// assert_eq!(components.members(0).collect::<Vec<_>>(), [1]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn members(&self, component: usize) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        let ends = &self.starts[bounds::index(component, self.count())..];
        self.members[ends[0] as usize..ends[1] as usize].iter().map(|&member| member as usize)
    }

    /// Every component's nodes, with the components in their order, in O(n).
    ///
    /// ```
    /// let components = ojkit::graph::Graph::directed(2, &[(1, 0)]).strong_components();
    /// assert_eq!(components.all_members(), [[1], [0]]);
    /// ```
    #[doc(alias = "groups")]
    pub fn all_members(&self) -> Vec<Vec<usize>> {
        (0..self.count()).map(|component| self.members(component).collect()).collect()
    }
}

/// Each node's component.
impl fmt::Debug for Components {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.numbers.fmt(f)
    }
}
