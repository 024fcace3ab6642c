//! Jumps, the diameter, centroids and virtual trees, from depths and the Euler tour.

use super::Tree;

impl Tree {
    /// The node so many `steps` along the path from `from` to `to`, if that is so long, in O(log n).
    ///
    /// Panics if a node is past the end.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let tree = Tree::from_parents(&[0, 0, 2]);
    /// assert_eq!((tree.jump(1, 3, 2), tree.jump(1, 3, 4)), (Some(2), None));
    /// ```
    #[doc(alias = "kth_on_path", alias = "jump on tree")]
    #[inline]
    #[track_caller]
    pub fn jump(&self, from: usize, to: usize, steps: usize) -> Option<usize> {
        let (start, end) = (self.position(from), self.position(to));
        let [start_depth, end_depth] = [start, end].map(|at| self.places[at].0 as usize);
        let top_depth = self.places[self.meeting(start, end)].0 as usize;
        let (up, down) = (start_depth - top_depth, end_depth - top_depth);
        if steps <= up {
            self.ancestor(from, steps)
        } else {
            self.ancestor(to, (up + down).checked_sub(steps)?)
        }
    }

    /// The nodes of the path from `from` to `to`, in O(its length). Panics if one is past the end.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Tree::from_parents(&[0, 0, 2]).path_nodes(3, 1), [3, 2, 0, 1]);
    /// ```
    #[track_caller]
    pub fn path_nodes(&self, from: usize, to: usize) -> Vec<usize> {
        let (up, down) = self.ordered_path(from, to);
        let walk = up.into_iter().flat_map(Iterator::rev).chain(down.into_iter().flatten());
        walk.map(|at| self.node_at(at)).collect()
    }

    /// The lower end of the edge between `a` and `b`, which is where an edge's value is kept, in O(1).
    ///
    /// Panics unless there is such an edge.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Tree::from_edges(2, &[(0, 1)], 1).lower_end(0, 1), 0);
    /// ```
    #[track_caller]
    pub fn lower_end(&self, a: usize, b: usize) -> usize {
        let (upper, lower) = if self.position(a) < self.position(b) { (a, b) } else { (b, a) };
        assert!(self.parent(lower) == Some(upper), "there is no edge between {} and {}", a, b);
        lower
    }

    /// The diameter: the nodes of a path with the most edges, in O(n). Its middle is the centre.
    ///
    /// With weights, use [`Graph::diameter`](crate::graph::Graph::diameter).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Tree::from_parents(&[0, 0, 2]).diameter(), [3, 2, 0, 1]);
    /// ```
    #[doc(alias = "center", alias = "longest path")]
    pub fn diameter(&self) -> Vec<usize> {
        // Whatever is furthest from any node ends some longest path.
        let furthest = |from: usize| {
            (0..self.nodes()).max_by_key(|&node| self.edges_between(from, node)).unwrap_or(from)
        };
        let end = furthest(self.root());
        self.path_nodes(end, furthest(end))
    }

    /// The one or two centroids: the nodes that leave no part of over n / 2, in O(n).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Tree::from_parents(&[0, 0, 2]).centroids(), [0, 2]);
    /// ```
    pub fn centroids(&self) -> Vec<usize> {
        // A subtree of at least half is on the root's chain of largest children.
        let size = |at: usize| self.ends[at] as usize - at;
        let halves = (0..self.nodes()).take_while(|&at| 2 * size(at) >= self.nodes());
        let lowest = halves.last().unwrap_or(0);
        let highest = lowest - (2 * size(lowest) == self.nodes()) as usize;
        (highest..=lowest).map(|at| self.node_at(at)).collect()
    }

    /// The virtual (auxiliary) tree of `nodes`: they and their LCAs, fewer than twice as many.
    ///
    /// It gives those in the order of the Euler tour, and for each but the first, the index in that
    /// list of its parent. Takes O(k log k) for k nodes. Panics if one is past the end.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let (nodes, parents) = Tree::from_parents(&[0, 1, 1, 3]).virtual_tree(&[2, 4]);
    /// assert_eq!((nodes, parents), (vec![1, 4, 2], vec![0, 0]));
    /// ```
    #[doc(alias = "auxiliary tree", alias = "compress tree")]
    #[track_caller]
    pub fn virtual_tree(&self, nodes: &[usize]) -> (Vec<usize>, Vec<usize>) {
        let mut kept = Vec::with_capacity(2 * nodes.len());
        for &node in nodes {
            kept.push(self.position(node));
        }
        kept.sort_unstable();
        // Every LCA is that of two neighbours in this order.
        for at in 1..nodes.len() {
            kept.push(self.meeting(kept[at - 1], kept[at]));
        }
        kept.sort_unstable();
        kept.dedup();
        let parent = |pair: &[usize]| {
            let above = self.meeting(pair[0], pair[1]);
            kept.partition_point(|&at| at < above)
        };
        (kept.iter().map(|&at| self.node_at(at)).collect(), kept.windows(2).map(parent).collect())
    }
}
