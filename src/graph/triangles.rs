//! Every triangle of a graph.
//!
//! A star has no triangle, but trying the pairs of its centre's neighbours would take n². So point
//! each edge towards the end of higher degree. No node then has more than √(2m) arcs, and a
//! triangle is a path of two arcs whose ends have an arc too.

use super::{Graph, NONE};

impl<W: Copy> Graph<W> {
    /// Calls `visit` once for each three nodes that are all neighbours, in O(n + m √m).
    ///
    /// They come in no set order. Loops and repeated edges make no difference. Panics unless the
    /// graph is undirected.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut count = 0;
    /// Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (2, 3)]).for_each_triangle(|_, _, _| count += 1);
    /// assert_eq!(count, 1);
    /// ```
    #[doc(alias = "enumerate triangles", alias = "count triangles", alias = "3-cycles")]
    #[track_caller]
    pub fn for_each_triangle(&self, mut visit: impl FnMut(usize, usize, usize)) {
        self.require_undirected();
        let rank = |node: usize| (self.degree(node), node);
        // The last node to have been seen with an arc to each.
        let (mut marks, mut higher) = (vec![NONE; self.nodes()], Graph::default());
        for node in 0..self.nodes() {
            for next in self.neighbors(node).filter(|&next| rank(node) < rank(next)) {
                if std::mem::replace(&mut marks[next], node as u32) != node as u32 {
                    higher.arcs.push((next as u32, ()));
                }
            }
            higher.starts.push(higher.arcs.len() as u32);
        }
        marks.fill(NONE);
        for first in 0..self.nodes() {
            higher.neighbors(first).for_each(|next| marks[next] = first as u32);
            for second in higher.neighbors(first) {
                let thirds = higher.neighbors(second).filter(|&third| marks[third] == first as u32);
                thirds.for_each(|third| visit(first, second, third));
            }
        }
    }
}
