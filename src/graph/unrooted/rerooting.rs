//! Rerooting: a DP over subtrees, for every root at once.
//!
//! Seen from its child b, a node with the children a, b and c is itself a subtree, made of a, c and
//! whatever is above. One pass from the leaves finds what each subtree gives its parent. One from
//! the root then gives each child the fold of the others, from the folds before and after it.

use crate::algebra::Monoid;
use crate::graph::Graph;

impl<W: Copy> Graph<W> {
    /// Rerooting DP: the value of the whole tree with each node as its root, in O(n).
    ///
    /// A subtree's value is `add_node(fold, node)`, where the fold is of what its children give, by
    /// a `monoid` that commutes. A child gives `add_edge(value, (child, parent, weight))`. A leaf's
    /// fold is the identity, so with `Max` of signed values, start from `fold.max(0)`. Panics unless
    /// the graph [is a tree](Graph::is_tree).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// // Each node's sum of distances, from a subtree's size and its sum.
    /// let roads = Graph::undirected(3, &[(0, 1, 5), (1, 2, 7)]);
    /// let sums = roads.reroot(
    ///     Pair(Sum, Sum),
    ///     |(size, sum), _node| (size + 1, sum),
    ///     |(size, sum), (_child, _parent, length)| (size, sum + size * length),
    /// );
    /// assert_eq!(sums, [(3, 17), (3, 12), (3, 19)]);
    /// ```
    #[doc(alias = "rerooting", alias = "all-direction tree DP", alias = "tree DP")]
    #[track_caller]
    pub fn reroot<T: Clone, Value>(
        &self,
        monoid: impl Monoid<T>,
        mut add_node: impl FnMut(T, usize) -> Value,
        mut add_edge: impl FnMut(Value, (usize, usize, W)) -> T,
    ) -> Vec<Value> {
        let order = self.hang();
        let node = |place: usize| order[place].node as usize;
        let weight = |child: usize| self.arcs[order[child].arc as usize].1;
        // What each place gives its parent. Until its turn, the fold of its later children.
        let mut from_below = vec![monoid.identity(); order.len()];
        // What each is given by its parent. Until its turn, the fold of its later siblings.
        let mut from_above = from_below.clone();
        for child in (1..order.len()).rev() {
            let parent = order[child].parent as usize;
            let value = add_node(from_below[child].clone(), node(child));
            from_below[child] = add_edge(value, (node(child), node(parent), weight(child)));
            let with_child = monoid.combine(&from_below[child], &from_below[parent]);
            from_above[child] = std::mem::replace(&mut from_below[parent], with_child);
        }
        let mut values: Vec<Option<Value>> = order.iter().map(|_| None).collect();
        let mut child = 1;
        for parent in 0..order.len() {
            let mut earlier = from_above[parent].clone();
            while order.get(child).map_or(false, |next| next.parent as usize == parent) {
                let value = add_node(monoid.combine(&earlier, &from_above[child]), node(parent));
                from_above[child] = add_edge(value, (node(parent), node(child), weight(child)));
                earlier = monoid.combine(&earlier, &from_below[child]);
                child += 1;
            }
            values[node(parent)] = Some(add_node(earlier, node(parent)));
        }
        values.into_iter().flatten().collect()
    }
}
