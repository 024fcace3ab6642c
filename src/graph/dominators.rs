//! Dominators, by the Lengauer-Tarjan algorithm.
//!
//! In 0→1, 1→2, 0→2, a depth-first search reaches 2 from 1, but the arc from 0 goes round 1. A
//! node's semidominator is the earliest node with such a detour to it, through later nodes alone.
//! It is the immediate dominator, unless a node on the search's path between the two has an even
//! earlier one; then both have the same dominator.

use super::{Graph, NONE};
use crate::collections::bounds;

/// The search's tree, whose paths are compressed. Nodes are places in the order of the search.
struct Forest {
    /// An ancestor, and the node of the least semidominator on the way up to it.
    jumps: Vec<(u32, u32)>,
    semidominators: Vec<u32>,
    path: Vec<usize>,
}

impl<W: Copy> Graph<W> {
    /// The dominator tree: for each node, the last other one that all paths to it from `root` pass.
    ///
    /// The root has itself, and a node out of reach `None`. Takes O((n + m) log n). Panics if `root`
    /// is past the end.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let graph = Graph::directed(5, &[(0, 1), (1, 2), (0, 2), (2, 3)]);
    /// assert_eq!(graph.dominators(0), [Some(0), Some(0), Some(0), Some(2), None]);
    /// ```
    #[doc(alias = "dominator tree", alias = "idom", alias = "Lengauer-Tarjan")]
    #[track_caller]
    pub fn dominators(&self, root: usize) -> Vec<Option<usize>> {
        let (mut places, mut order, mut parents) =
            (vec![NONE; self.nodes()], Vec::new(), Vec::new());
        let (mut stack, mut arcs_in) =
            (vec![(bounds::index(root, self.nodes()) as u32, 0)], Vec::new());
        while let Some((node, from)) = stack.pop() {
            if places[node as usize] == NONE {
                places[node as usize] = order.len() as u32;
                stack.extend(
                    self.neighbors(node as usize).map(|to| (to as u32, order.len() as u32)),
                );
                order.push(node as usize);
                parents.push(from);
            } else {
                arcs_in.push((places[node as usize], from));
            }
        }
        let arcs_in = arcs_in.iter().map(|&(to, from)| [(to as usize, from as usize, ())]);
        let dominators = immediate(&Graph::from_arcs(order.len(), arcs_in), parents);
        places.iter().map(|&place| Some(order[*dominators.get(place as usize)? as usize])).collect()
    }
}

/// `arcs_in` leads from each node to those that have an arc to it which the search did not take.
fn immediate(arcs_in: &Graph, parents: Vec<u32>) -> Vec<u32> {
    let (len, jumps) = (parents.len(), parents.iter().copied().zip(0..).collect());
    let mut forest = Forest { jumps, semidominators: parents, path: Vec::new() };
    // Each node heads a list of those whose semidominator it is.
    let (mut firsts, mut nexts, mut dominators) = (vec![NONE; len], vec![NONE; len], vec![0; len]);
    for node in (0..len).rev() {
        let mut waiting = firsts[node] as usize;
        while waiting != NONE as usize {
            let least = forest.least_after(node, waiting);
            let is_bypassed = (forest.semidominators[least] as usize) < node;
            dominators[waiting] = if is_bypassed { least } else { node } as u32;
            waiting = nexts[waiting] as usize;
        }
        for from in arcs_in.neighbors(node) {
            let detour = if from <= node {
                from as u32
            } else {
                let least = forest.least_after(node, from);
                forest.semidominators[least]
            };
            forest.semidominators[node] = forest.semidominators[node].min(detour);
        }
        nexts[node] =
            std::mem::replace(&mut firsts[forest.semidominators[node] as usize], node as u32);
    }
    for node in 1..len {
        if dominators[node] != forest.semidominators[node] {
            dominators[node] = dominators[dominators[node] as usize];
        }
    }
    dominators
}

impl Forest {
    /// Of `node` and its ancestors that are later than `limit`, that of the least semidominator.
    fn least_after(&mut self, limit: usize, node: usize) -> usize {
        let mut top = node;
        while self.jumps[top].0 as usize > limit {
            self.path.push(top);
            top = self.jumps[top].0 as usize;
        }
        let (beyond, mut least) = self.jumps[top];
        while let Some(lower) = self.path.pop() {
            let own = self.jumps[lower].1;
            if self.semidominators[own as usize] < self.semidominators[least as usize] {
                least = own;
            }
            self.jumps[lower] = (beyond, least);
        }
        least as usize
    }
}
