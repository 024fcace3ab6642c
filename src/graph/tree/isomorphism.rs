//! Tree isomorphism, by the method of Aho, Hopcroft and Ullman (AHU).
//!
//! Call a leaf class 0. A node with the children 0 and 0 is then class 1, and one with 0 and 1, in
//! either order, class 2. So a subtree's class is the number of the sorted list of its children's.

use super::Tree;
use crate::collections::{FastMap, bounds};
use crate::graph::NONE;

/// Tree isomorphism: numbers that are equal just when two trees have one shape. No hash can collide.
///
/// Classes count from 0 as they are met, and hold across all the trees that one of these is shown.
///
/// ```
/// # use ojkit::contest::*;
/// let (mut classes, fork) = (TreeClasses::new(), Tree::from_parents(&[0, 0]));
/// let line = Tree::from_parents(&[0, 1]);
/// assert_ne!(classes.rooted(&fork), classes.rooted(&line));
/// assert_eq!(classes.unrooted(&fork), classes.unrooted(&line));
/// ```
#[doc(alias = "tree hash", alias = "AHU", alias = "is_isomorphic")]
#[derive(Clone, Debug)]
pub struct TreeClasses {
    /// A trie of the sorted lists: from a list and one more class to the longer list.
    longer: FastMap<(u32, u32), u32>,
    /// Each list's class, if a node has had it. The first is the empty list.
    classes: Vec<u32>,
    count: usize,
}

impl TreeClasses {
    /// With no class yet, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(TreeClasses::new().count(), 0);
    /// ```
    pub fn new() -> TreeClasses {
        TreeClasses { longer: FastMap::new(), classes: vec![NONE], count: 0 }
    }

    /// The number of classes so far, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut classes = TreeClasses::new();
    /// classes.rooted(&Tree::from_parents(&[0, 0]));
    /// assert_eq!(classes.count(), 2);
    /// ```
    pub fn count(&self) -> usize {
        self.count
    }

    /// The class of each node's subtree, in expected O(n log n).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(TreeClasses::new().of_subtrees(&Tree::from_parents(&[0, 0])), [1, 0, 0]);
    /// ```
    pub fn of_subtrees(&mut self, tree: &Tree) -> Vec<usize> {
        // Going backwards, a node's children are the last subtrees to have been finished.
        let (mut classes, mut finished) = (vec![0; tree.nodes()], Vec::<(u32, u32)>::new());
        for at in (0..tree.nodes()).rev() {
            let others = finished.iter().rposition(|child| child.1 as usize != at);
            let first_child = others.map_or(0, |other| other + 1);
            finished[first_child..].sort_unstable();
            let class = self.class_of(finished.drain(first_child..).map(|child| child.0));
            finished.push((class, tree.above(at) as u32));
            classes[tree.node_at(at)] = class as usize;
        }
        classes
    }

    /// The class of `tree` with its root, in expected O(n log n).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(TreeClasses::new().rooted(&Tree::from_parents(&[0, 1])), 2);
    /// ```
    pub fn rooted(&mut self, tree: &Tree) -> usize {
        self.of_subtrees(tree)[tree.root()]
    }

    /// The class of `tree` whatever its root: the least that a centroid gives, in expected O(n log n).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(TreeClasses::new().unrooted(&Tree::from_parents(&[0, 1])), 1);
    /// ```
    pub fn unrooted(&mut self, tree: &Tree) -> usize {
        let edges: Vec<_> = (1..tree.nodes()).map(|at| (at, tree.above(at))).collect();
        let hung = |node| Tree::from_edges(tree.nodes(), &edges, tree.position(node));
        tree.centroids().into_iter().map(|node| self.rooted(&hung(node))).min().unwrap_or(0)
    }

    fn class_of(&mut self, children: impl Iterator<Item = u32>) -> u32 {
        let mut list = 0;
        for child in children {
            let new = bounds::compact(self.classes.len()) as u32;
            list = *self.longer.entry((list, child)).or_insert(new);
            if list == new {
                self.classes.push(NONE);
            }
        }
        if self.classes[list as usize] == NONE {
            self.classes[list as usize] = self.count as u32;
            self.count += 1;
        }
        self.classes[list as usize]
    }
}

impl Default for TreeClasses {
    fn default() -> TreeClasses {
        TreeClasses::new()
    }
}
