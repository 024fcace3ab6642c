//! Euler trails, by Hierholzer's algorithm.
//!
//! A walk that never repeats an edge can get stuck only where the trail must end. In two triangles
//! that share a node, it may get there with one of them unused. So back up, writing the trail from
//! its end, and walk on from any node that still has an edge: that detour comes back to it.

use super::{Graph, Walk};
use crate::collections::bounds;

impl<W: Copy> Graph<W> {
    /// An Euler trail: a walk that takes every edge once, in O(n + m).
    ///
    /// It is a circuit if the graph has one. With no edges it is node 0 alone. The graph may be
    /// directed or undirected, and panics if it is a mix.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let trail = Graph::directed(3, &[(0, 2), (1, 0)]).euler_trail().unwrap();
    /// assert_eq!((trail.nodes, trail.edges), (vec![1, 0, 2], vec![1, 0]));
    /// ```
    #[doc(alias = "Eulerian path", alias = "Euler circuit", alias = "Hierholzer")]
    #[track_caller]
    pub fn euler_trail(&self) -> Option<Walk> {
        let surplus = self.surplus();
        let any = self.sources.first().map_or(0, |&source| source as usize);
        self.trail(surplus.iter().position(|&more| more > 0).unwrap_or(any), &surplus)
    }

    /// An Euler trail that begins at `start`, in O(n + m). Panics if that is past the end.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Graph::undirected(3, &[(0, 1), (1, 2)]).euler_trail_from(1), None);
    /// ```
    #[track_caller]
    pub fn euler_trail_from(&self, start: usize) -> Option<Walk> {
        self.trail(bounds::index(start, self.nodes()), &self.surplus())
    }

    /// How many more times each node would be left than entered, or its degree's parity.
    #[track_caller]
    fn surplus(&self) -> Vec<i32> {
        let degrees = self.starts.windows(2).map(|ends| (ends[1] - ends[0]) as i32);
        if self.is_undirected() {
            return degrees.map(|degree| degree % 2).collect();
        }
        let mut surplus: Vec<i32> = degrees.collect();
        self.arcs.iter().for_each(|arc| surplus[arc.0 as usize] -= 1);
        surplus
    }

    fn trail(&self, start: usize, surplus: &[i32]) -> Option<Walk> {
        let uneven: u32 = surplus.iter().map(|more| more.unsigned_abs()).sum();
        if uneven > 2 || (uneven > 0) != (*surplus.get(start)? > 0) {
            return None;
        }
        let (numbers, count) = (self.edge_numbers(), self.arcs.len() - self.two_way_edges());
        let (mut next_arcs, mut is_used) = (self.starts.clone(), vec![false; count]);
        // The walk so far grows from the start of these lists, and the finished trail from the end.
        let (mut nodes, mut edges) = (vec![start; count + 1], vec![0; count]);
        let (mut walked, mut unfinished) = (0, count);
        while walked < unfinished {
            let node = nodes[walked];
            let arc = next_arcs[node] as usize;
            if arc < self.starts[node + 1] as usize {
                next_arcs[node] += 1;
                if !std::mem::replace(&mut is_used[numbers[arc] as usize], true) {
                    edges[walked] = numbers[arc] as usize;
                    walked += 1;
                    nodes[walked] = self.arcs[arc].0 as usize;
                }
            } else {
                // To be stuck at the start means that some edges are out of reach.
                walked = walked.checked_sub(1)?;
                nodes[unfinished] = node;
                unfinished -= 1;
                edges[unfinished] = edges[walked];
            }
        }
        Some(Walk { nodes, edges })
    }
}
