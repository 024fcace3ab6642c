//! Kahn's topological order.
//!
//! With 2→0 and 0→1, only 2 has no arc into it, so it goes first. Without it 0 has none, and so on.
//! If nodes are left over, each has an arc from another of them, which makes a cycle.

use super::Graph;

impl<W: Copy> Graph<W> {
    /// The nodes in an order in which every arc leads forward, or `None` if there is a cycle.
    ///
    /// Takes O(n + m).
    ///
    /// ```
    /// use ojkit::graph::Graph;
    ///
    /// assert_eq!(Graph::directed(3, &[(2, 0), (0, 1)]).topological_order(), Some(vec![2, 0, 1]));
    /// assert_eq!(Graph::directed(2, &[(0, 1), (1, 0)]).topological_order(), None);
    /// ```
    pub fn topological_order(&self) -> Option<Vec<usize>> {
        let mut waiting = vec![0u32; self.nodes()];
        self.arcs.iter().for_each(|&(to, _)| waiting[to as usize] += 1);
        let mut order: Vec<usize> = (0..self.nodes()).filter(|&node| waiting[node] == 0).collect();
        for done in 0..self.nodes() {
            for next in self.neighbors(*order.get(done)?) {
                waiting[next] -= 1;
                if waiting[next] == 0 {
                    order.push(next);
                }
            }
        }
        Some(order)
    }
}
