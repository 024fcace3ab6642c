//! Finding a cycle.
//!
//! A depth-first search of 0→1, 1→2, 2→1 is on the path 0 1 2 when it sees the arc back to 1. That
//! arc and the rest of the path are a cycle. A node that the search has left leads to none.

use super::{Graph, Walk};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    OnPath,
    Left,
}

impl<W: Copy> Graph<W> {
    /// A cycle that repeats no node and no edge, if there is one, in O(n + m).
    ///
    /// The graph may be directed or undirected, and panics if it is a mix. A loop is a cycle, and
    /// so are two parallel edges.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let cycle = Graph::directed(3, &[(0, 1), (2, 1), (1, 2)]).find_cycle().unwrap();
    /// assert_eq!((cycle.nodes, cycle.edges), (vec![1, 2, 1], vec![2, 1]));
    /// ```
    #[doc(alias = "cycle detection", alias = "has_cycle")]
    #[track_caller]
    pub fn find_cycle(&self) -> Option<Walk> {
        self.is_undirected();
        let (numbers, mut marks) = (self.edge_numbers(), vec![Mark::Unseen; self.nodes()]);
        // Each node, and the arc after the one by which the path leaves it.
        let mut path: Vec<(u32, u32)> = Vec::new();
        let leaving = |&(_, after): &(u32, u32)| numbers[after as usize - 1] as usize;
        for root in 0..self.nodes() {
            if marks[root] == Mark::Unseen {
                marks[root] = Mark::OnPath;
                path.push((root as u32, self.starts[root]));
            }
            while let Some((node, arc)) = path.pop() {
                if arc == self.starts[node as usize + 1] {
                    marks[node as usize] = Mark::Left;
                    continue;
                }
                let (next, entering) = (self.arcs[arc as usize].0, path.last().copied());
                path.push((node, arc + 1));
                if marks[next as usize] == Mark::Unseen {
                    marks[next as usize] = Mark::OnPath;
                    path.push((next, self.starts[next as usize]));
                } else if marks[next as usize] == Mark::OnPath
                    && entering.as_ref().map(leaving) != path.last().map(leaving)
                {
                    let cycle = &path[path.iter().position(|step| step.0 == next)?..];
                    let nodes = cycle.iter().chain(&cycle[..1]).map(|step| step.0 as usize);
                    let edges = cycle.iter().map(leaving).collect();
                    return Some(Walk { nodes: nodes.collect(), edges });
                }
            }
        }
        None
    }
}
