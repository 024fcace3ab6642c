//! The diameter of a weighted tree.
//!
//! A path has one highest node, and goes down from it at most twice. So from the leaves up, keep
//! each node's longest way down, and try each child's with the best of those before it.

use crate::graph::weight::Total;
use crate::graph::{Graph, NONE, Walk, Weight};

impl<W: Weight> Graph<W> {
    /// The diameter of a tree: the weight of its heaviest path, and that path, in O(n).
    ///
    /// Weights may be negative, and the path may have no edge. Panics unless the graph
    /// [is a tree](Graph::is_tree), or if a path's weight overflows.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let (weight, path) = Graph::undirected(4, &[(0, 1, 5u32), (0, 2, 1), (0, 3, 7)]).diameter();
    /// assert_eq!((weight, path.nodes, path.edges), (12, vec![3, 0, 1], vec![2, 0]));
    /// ```
    #[doc(alias = "tree diameter", alias = "longest path")]
    #[track_caller]
    pub fn diameter(&self) -> (W::Sum, Walk) {
        let (order, zero) = (self.hang(), W::Sum::default());
        // Of each place, the longest way down so far, and where that ends.
        let mut downs: Vec<(W::Sum, u32)> =
            (0..order.len() as u32).map(|end| (zero, end)).collect();
        let (mut weight, mut ends) = (zero, [0, 0]);
        for (place, reached) in order.iter().enumerate().skip(1).rev() {
            let ((below, end), beside) = (downs[place], &mut downs[reached.parent as usize]);
            let down = below.plus(self.arcs[reached.arc as usize].1.widen());
            let sums = down.and_then(|down| Some((down, down.plus(beside.0)?)));
            let (down, across) = sums.expect("a path's weight overflows");
            if across > weight {
                weight = across;
                ends = [beside.1, end];
            }
            if down > beside.0 {
                *beside = (down, end);
            }
        }
        let mut sides = [Vec::new(), Vec::new()];
        while ends[0] != ends[1] {
            let lower = (ends[0] < ends[1]) as usize;
            sides[lower].push(ends[lower]);
            ends[lower] = order[ends[lower] as usize].parent;
        }
        let places = sides[0].iter().chain(&ends[..1]).chain(sides[1].iter().rev());
        (weight, self.along(places.map(|&place| order[place as usize].node as usize).collect()))
    }

    /// In a tree, an edge is on a path if both its ends are.
    fn along(&self, nodes: Vec<usize>) -> Walk {
        let (mut steps, mut edges) = (vec![NONE; self.nodes()], vec![0; nodes.len() - 1]);
        nodes.iter().zip(0..).for_each(|(&node, step)| steps[node] = step);
        for (number, (a, b)) in self.ends().enumerate() {
            if steps[a].max(steps[b]) != NONE {
                edges[steps[a].min(steps[b]) as usize] = number;
            }
        }
        Walk { nodes, edges }
    }
}
