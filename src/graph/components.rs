//! Tarjan's strong components.
//!
//! A search of 0→1, 1→0, 1→2 stacks 0, 1 and 2 as it finds them. Nothing from 2 leads lower in the
//! stack, so it is a component, and is taken off. 1 leads down to 0, so it stays, and goes when 0
//! does. Components come off from last to first.

use super::Graph;
use crate::collections::bounds;

/// The strong components of a graph, numbered so that no arc leads to an earlier one.
///
/// ```
/// # use ojkit::prelude::*;
/// let components = Graph::directed(3, &[(1, 2), (2, 1), (2, 0)]).strong_components();
/// assert_eq!((components.of(0), components.of(1), components.of(2)), (1, 0, 0));
/// ```
#[derive(Clone, Debug)]
pub struct Components {
    /// For each node, the complement of its component's number from the last.
    marks: Vec<u32>,
    /// From the last component to the first.
    members: Vec<u32>,
    starts: Vec<u32>,
}

/// A node that the search has left for one of its neighbours.
struct Frame {
    /// Its height in the stack, from 1, and the least that it is known to lead to.
    height: u32,
    lowest: u32,
    arcs: std::ops::Range<u32>,
}

impl<W: Copy> Graph<W> {
    /// The largest sets of nodes that all reach each other, in O(n + m).
    ///
    /// ```
    /// let graph = ojkit::graph::Graph::directed(3, &[(0, 1), (1, 0)]);
    /// assert_eq!(graph.strong_components().count(), 2);
    /// ```
    pub fn strong_components(&self) -> Components {
        // A mark is 0 at first, then a height, and at last above any height.
        let (mut marks, mut members) = (vec![0; self.nodes()], Vec::with_capacity(self.nodes()));
        let (mut starts, mut stack, mut frames) = (vec![0], Vec::<u32>::new(), Vec::new());
        let enter = |node: usize, marks: &mut [u32], stack: &mut Vec<u32>| {
            stack.push(node as u32);
            marks[node] = stack.len() as u32;
            let arcs = self.starts[node]..self.starts[node + 1];
            Frame { height: marks[node], lowest: marks[node], arcs }
        };
        for root in 0..self.nodes() {
            if marks[root] > 0 {
                continue;
            }
            let mut frame = enter(root, &mut marks, &mut stack);
            loop {
                while let Some(arc) = frame.arcs.next() {
                    let next = self.arcs[arc as usize].0 as usize;
                    match marks[next] {
                        0 => frames.push(std::mem::replace(
                            &mut frame,
                            enter(next, &mut marks, &mut stack),
                        )),
                        mark => frame.lowest = frame.lowest.min(mark),
                    }
                }
                if frame.lowest == frame.height {
                    for member in stack.drain(frame.height as usize - 1..) {
                        marks[member as usize] = !(starts.len() as u32 - 1);
                        members.push(member);
                    }
                    starts.push(members.len() as u32);
                }
                match frames.pop() {
                    Some(parent) => {
                        frame = Frame { lowest: parent.lowest.min(frame.lowest), ..parent }
                    }
                    None => break,
                }
            }
        }
        Components { marks, members, starts }
    }
}

impl Components {
    /// How many there are, in O(1).
    ///
    /// ```
    /// assert_eq!(ojkit::graph::Graph::directed(2, &[(0, 1)]).strong_components().count(), 2);
    /// ```
    #[inline]
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of the one that has `node`, in O(1). Panics if that is past the end.
    ///
    /// ```
    /// assert_eq!(ojkit::graph::Graph::directed(2, &[(1, 0)]).strong_components().of(0), 1);
    /// ```
    #[inline]
    #[track_caller]
    pub fn of(&self, node: usize) -> usize {
        self.count() - 1 - !self.marks[bounds::index(node, self.marks.len())] as usize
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
        let ends = &self.starts[self.count() - 1 - bounds::index(component, self.count())..];
        self.members[ends[0] as usize..ends[1] as usize].iter().map(|&member| member as usize)
    }
}
