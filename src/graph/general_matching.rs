//! Maximum matching in any graph, by Edmonds' blossom algorithm.
//!
//! A matching grows along a path between two free nodes whose edges are out of it and in it by
//! turns. A search from a free node calls a node outer if such a path reaches it in an even number
//! of steps. An edge between two outer nodes closes an odd cycle, a blossom. Going round it one way
//! or the other, every node of it is outer, so the search treats it as one node from then on.

use super::{Graph, NONE};

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Unseen,
    Outer,
    Inner,
    /// A search through it failed, so none ever needs it again.
    Spent,
}

struct Search {
    mates: Vec<u32>,
    labels: Vec<Label>,
    /// The node from which an edge that is not matched leads here, on the way from the root.
    before: Vec<u32>,
    /// A forest whose roots are the bases of the blossoms.
    bases: Vec<u32>,
    /// The last blossom for which a climb passed the node.
    stamps: Vec<u64>,
    blossoms: u64,
    queue: Vec<u32>,
}

impl<W: Copy> Graph<W> {
    /// Maximum matching in any graph (the blossom algorithm): its edges' numbers, rising.
    ///
    /// Takes O(n (n² + m) log n) at worst, and far less on most graphs. Panics unless the graph is
    /// undirected. For a bipartite one, [`maximum_matching`](super::maximum_matching) is quicker.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let graph = Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (1, 3)]);
    /// assert_eq!(graph.general_matching(), [2, 3]);
    /// ```
    #[doc(alias = "blossom", alias = "Edmonds", alias = "maximum matching")]
    #[track_caller]
    pub fn general_matching(&self) -> Vec<usize> {
        self.require_undirected();
        let nodes = self.nodes();
        let mut search = Search {
            mates: vec![NONE; nodes],
            labels: vec![Label::Unseen; nodes],
            before: vec![NONE; nodes],
            bases: (0..nodes as u32).collect(),
            stamps: vec![0; nodes],
            blossoms: 0,
            queue: Vec::new(),
        };
        // Most nodes have a free neighbour, and need no search.
        let mates = &mut search.mates;
        for (a, b) in self.ends() {
            if a != b && mates[a] == NONE && mates[b] == NONE {
                mates[a] = b as u32;
                mates[b] = a as u32;
            }
        }
        for root in 0..nodes {
            if search.mates[root] == NONE {
                let has_grown = search.grow(self, root);
                search.clear(if has_grown { Label::Unseen } else { Label::Spent });
            }
        }
        let (mut mates, mut chosen) = (search.mates, Vec::new());
        for (number, (a, b)) in self.ends().enumerate() {
            if mates[a] == b as u32 && mates[b] == a as u32 {
                mates[a] = NONE;
                chosen.push(number);
            }
        }
        chosen
    }
}

impl Search {
    fn grow<W: Copy>(&mut self, graph: &Graph<W>, root: usize) -> bool {
        self.make_outer(root);
        let mut done = 0;
        while let Some(node) = self.queue.get(done).map(|&node| node as usize) {
            done += 1;
            for next in graph.neighbors(node) {
                if self.labels[next] == Label::Unseen {
                    self.before[next] = node as u32;
                    if self.mates[next] == NONE {
                        self.augment(next as u32);
                        return true;
                    }
                    self.labels[next] = Label::Inner;
                    self.make_outer(self.mates[next] as usize);
                } else if self.labels[next] == Label::Outer && self.base(node) != self.base(next) {
                    let base = self.meeting(node, next);
                    self.shrink(node, next, base);
                    self.shrink(next, node, base);
                }
            }
        }
        false
    }

    fn make_outer(&mut self, node: usize) {
        self.labels[node] = Label::Outer;
        self.queue.push(node as u32);
    }

    fn augment(&mut self, mut node: u32) {
        while node != NONE {
            let before = self.before[node as usize];
            self.mates[node as usize] = before;
            node = std::mem::replace(&mut self.mates[before as usize], node);
        }
    }

    /// Every node that the search has labelled is outer, or the mate of an outer one.
    fn clear(&mut self, label: Label) {
        for &node in &self.queue {
            self.bases[node as usize] = node;
            self.labels[node as usize] = label;
            if let Some(of_mate) = self.labels.get_mut(self.mates[node as usize] as usize) {
                *of_mate = label;
            }
        }
        self.queue.clear();
    }

    fn base(&mut self, mut node: usize) -> usize {
        while self.bases[node] as usize != node {
            self.bases[node] = self.bases[self.bases[node] as usize];
            node = self.bases[node] as usize;
        }
        node
    }

    /// The base at which the paths from two outer nodes to the root meet. They climb by turns.
    fn meeting(&mut self, a: usize, b: usize) -> usize {
        self.blossoms += 1;
        let mut climbers = [Some(a), Some(b)];
        loop {
            if let Some(node) = climbers[0] {
                let base = self.base(node);
                if std::mem::replace(&mut self.stamps[base], self.blossoms) == self.blossoms {
                    return base;
                }
                climbers[0] = self.before.get(self.mates[base] as usize).map(|&up| up as usize);
            }
            climbers.swap(0, 1);
        }
    }

    /// Takes the path from `node` up to `base` into the blossom, and notes the way round by `from`.
    fn shrink(&mut self, mut node: usize, mut from: usize, base: usize) {
        while self.base(node) != base {
            self.before[node] = from as u32;
            from = self.mates[node] as usize;
            if self.labels[from] == Label::Inner {
                self.make_outer(from);
            }
            for member in [node, from] {
                if self.bases[member] as usize == member {
                    self.bases[member] = base as u32;
                }
            }
            node = self.before[from] as usize;
        }
    }
}
