//! The binary trie, with its paths compressed (a Patricia trie).
//!
//! 1000, 1011 and 1110 first differ in their second bit, and the two on the left then in their
//! third. Only those two forks need be stored. To make `key ^ x` least, take at each fork the side
//! that agrees with x, if anything is there. A fork here takes two bits at once, as most of the
//! time goes on reaching the next one.

use std::fmt;
use std::iter::FromIterator;

use super::bounds;

/// The bits of the digit on which a fork's children differ.
const BITS: u32 = 2;
const WAYS: usize = 1 << BITS;

#[derive(Clone, Copy, Default)]
struct Node {
    /// A fork has the middle of the range that it covers: 1100 stands for 1000 to 1111.
    key: u64,
    /// The keys at or below it.
    count: u32,
    /// Where its children start, or 0 for a leaf.
    children: u32,
}

impl Node {
    #[inline(always)]
    fn is_leaf(self) -> bool {
        self.children == 0
    }

    #[inline(always)]
    fn covers(self, key: u64) -> bool {
        key == self.key || (!self.is_leaf() && (key ^ self.key) >> self.key.trailing_zeros() <= 1)
    }

    #[inline(always)]
    fn digit(self, key: u64) -> usize {
        (key >> (self.key.trailing_zeros() + 1 - BITS)) as usize % WAYS
    }

    #[inline(always)]
    fn child(self, digit: usize) -> usize {
        self.children as usize + digit
    }
}

/// A binary trie (xor trie): a multiset of `u64`, which finds the least or the greatest xor with x.
///
/// Below, b is the number of bits in which the keys differ. A key takes at most 64 bytes, and
/// keeps them when it is removed.
///
/// ```
/// # use ojkit::contest::*;
/// let keys: BinaryTrie = [8, 11, 14].into_iter().collect();
/// assert_eq!((keys.min_xor(15), keys.max_xor(15)), (Some(1), Some(7)));
/// ```
#[doc(alias = "xor trie", alias = "01 trie", alias = "Patricia trie")]
#[derive(Clone)]
pub struct BinaryTrie {
    /// The first is the root.
    nodes: Vec<Node>,
}

impl BinaryTrie {
    /// With no keys, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BinaryTrie::new().min_xor(5), None);
    /// ```
    pub fn new() -> BinaryTrie {
        BinaryTrie { nodes: vec![Node::default()] }
    }

    /// The number of keys, with their repeats, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BinaryTrie::from_iter([5, 5]).len(), 2);
    /// ```
    pub fn len(&self) -> usize {
        self.nodes[0].count as usize
    }

    /// Whether it has no key, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(BinaryTrie::new().is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How often it has `key`, in O(b).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BinaryTrie::from_iter([5, 7, 5]).count_of(5), 2);
    /// ```
    #[doc(alias = "count")]
    pub fn count_of(&self, key: u64) -> usize {
        let leaf = self.descend(|fork| fork.digit(key));
        if leaf.key == key { leaf.count as usize } else { 0 }
    }

    /// Whether it has `key`, in O(b).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(!BinaryTrie::from_iter([5]).contains(0));
    /// ```
    pub fn contains(&self, key: u64) -> bool {
        self.count_of(key) > 0
    }

    /// Adds one copy of `key`, in O(b).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut keys = BinaryTrie::new();
    /// keys.insert(5);
    /// assert_eq!(keys.max_xor(2), Some(7));
    /// ```
    #[doc(alias = "add")]
    pub fn insert(&mut self, key: u64) {
        bounds::compact(self.len() + 1);
        let mut at = 0;
        while !self.nodes[at].is_leaf() || (self.nodes[at].count > 0 && self.nodes[at].key != key) {
            if !self.nodes[at].covers(key) {
                self.fork_above(at, key);
            }
            let fork = &mut self.nodes[at];
            fork.count += 1;
            at = fork.child(fork.digit(key));
        }
        self.nodes[at].key = key;
        self.nodes[at].count += 1;
    }

    /// Removes one copy of `key`, and tells whether there was one, in O(b).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut keys = BinaryTrie::from_iter([5]);
    /// assert!(keys.remove(5) && !keys.remove(5));
    /// ```
    #[doc(alias = "erase")]
    pub fn remove(&mut self, key: u64) -> bool {
        if !self.contains(key) {
            return false;
        }
        let mut at = 0;
        loop {
            let node = &mut self.nodes[at];
            node.count -= 1;
            if node.is_leaf() {
                return true;
            }
            at = node.child(node.digit(key));
        }
    }

    /// The least `key ^ x` of any key, in O(b).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BinaryTrie::from_iter([4, 7]).min_xor(6), Some(1));
    /// ```
    #[doc(alias = "xor_min")]
    pub fn min_xor(&self, x: u64) -> Option<u64> {
        self.nth_xor(x, 0)
    }

    /// The greatest `key ^ x` of any key, in O(b).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BinaryTrie::from_iter([4, 7]).max_xor(6), Some(2));
    /// ```
    #[doc(alias = "xor_max")]
    pub fn max_xor(&self, x: u64) -> Option<u64> {
        self.min_xor(!x).map(|least| !least)
    }

    /// The k-th smallest `key ^ x`, where the least has the `rank` 0, in O(b).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BinaryTrie::from_iter([4, 7, 1]).nth_xor(6, 1), Some(2));
    /// ```
    #[doc(alias = "kth")]
    #[inline]
    pub fn nth_xor(&self, x: u64, mut rank: usize) -> Option<u64> {
        if rank >= self.len() {
            return None;
        }
        let leaf = self.descend(|fork| {
            let (nearest, mut xor) = (fork.digit(x), 0);
            while let Some(rest) = rank.checked_sub(self.count_at(fork, nearest ^ xor)) {
                rank = rest;
                xor += 1;
            }
            nearest ^ xor
        });
        Some(leaf.key ^ x)
    }

    /// How many keys have `key ^ x` below `limit`, in O(b).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BinaryTrie::from_iter([4, 7, 1]).count_xor_below(6, 3), 2);
    /// ```
    #[doc(alias = "count_less", alias = "rank")]
    pub fn count_xor_below(&self, x: u64, limit: u64) -> usize {
        let (mut node, mut count) = (self.nodes[0], 0);
        while !node.is_leaf() && node.covers(x ^ limit) {
            let lower = (0..node.digit(limit)).map(|xor| self.count_at(node, node.digit(x) ^ xor));
            count += lower.sum::<usize>();
            node = self.nodes[node.child(node.digit(x ^ limit))];
        }
        count + if node.key ^ x < limit { node.count as usize } else { 0 }
    }

    /// Puts a fork in the place of a node, where `key` parts from it.
    fn fork_above(&mut self, at: usize, key: u64) {
        let (node, children) = (self.nodes[at], bounds::compact(self.nodes.len()));
        let top = (63 - (key ^ node.key).leading_zeros()) | (BITS - 1);
        let fork = Node { key: (key >> top | 1) << top, children: children as u32, ..node };
        self.nodes.resize(children + WAYS, Node::default());
        self.nodes[fork.child(fork.digit(node.key))] = node;
        self.nodes[at] = fork;
    }

    #[inline(always)]
    fn count_at(&self, fork: Node, digit: usize) -> usize {
        self.nodes[fork.child(digit)].count as usize
    }

    #[inline(always)]
    fn descend(&self, mut choose: impl FnMut(Node) -> usize) -> Node {
        let mut node = self.nodes[0];
        while !node.is_leaf() {
            node = self.nodes[node.child(choose(node))];
        }
        node
    }
}

impl Default for BinaryTrie {
    fn default() -> BinaryTrie {
        BinaryTrie::new()
    }
}

impl FromIterator<u64> for BinaryTrie {
    fn from_iter<I: IntoIterator<Item = u64>>(keys: I) -> BinaryTrie {
        let mut trie = BinaryTrie::new();
        keys.into_iter().for_each(|key| trie.insert(key));
        trie
    }
}

impl fmt::Debug for BinaryTrie {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries((0..self.len()).filter_map(|rank| self.nth_xor(0, rank))).finish()
    }
}
