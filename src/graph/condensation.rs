use super::{Components, Graph};

impl<W: Copy> Graph<W> {
    /// The edges between different `components`, each as `(from, to, weight)`, in O(n + m).
    ///
    /// Of the strong components that is a DAG, perhaps with parallel arcs. Of the 2-edge-connected
    /// ones it is the bridge tree. For the edges' numbers, use the [`numbered`](Graph::numbered) graph.
    /// Panics if the components are of a smaller graph.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let graph = Graph::directed(3, &[(0, 1), (1, 0), (1, 2)]);
    /// assert_eq!(graph.condensation(&graph.strong_components()), [(0, 1, ())]);
    /// ```
    #[doc(alias = "contract", alias = "bridge tree", alias = "SCC DAG")]
    #[track_caller]
    pub fn condensation(&self, components: &Components) -> Vec<(usize, usize, W)> {
        let mut between = Vec::new();
        for (from, to, weight) in self.edges() {
            if components.of(from) != components.of(to) {
                between.push((components.of(from), components.of(to), weight));
            }
        }
        between
    }
}
