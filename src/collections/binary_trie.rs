//! The binary trie, with its paths compressed (a Patricia trie).
//!
//! 1000, 1011 and 1110 first differ in their second bit, and the two on the left then in their
//! third. Only those two forks need be stored. To make `key ^ x` least, take at each fork the side
//! that agrees with x, if anything is there.

use std::fmt;
use std::iter::FromIterator;

use super::bounds;

/// Set in the target of a link that leads to a node's key, and not to its fork.
const LEAF: u32 = 1 << 31;

#[derive(Clone, Copy, Default)]
struct Link {
    target: u32,
    /// The keys below it.
    count: u32,
}

/// A key, and the fork that its arrival made. The fork's keys all agree with it above `bit`.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Node {
    key: u64,
    bit: u32,
    sides: [Link; 2],
}

/// A binary trie (xor trie): a multiset of `u64`, which finds the least or the greatest xor with x.
///
/// Below, b is the number of bits in which the keys differ. A key that is removed keeps its memory.
///
/// ```
/// # use ojkit::contest::*;
/// let keys: BinaryTrie = [8, 11, 14].into_iter().collect();
/// assert_eq!((keys.min_xor(15), keys.max_xor(15)), (Some(1), Some(7)));
/// ```
#[doc(alias = "xor trie", alias = "01 trie", alias = "Patricia trie")]
#[derive(Clone)]
pub struct BinaryTrie {
    /// The first has the key 0, and no fork: its left side is the root.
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
        BinaryTrie {
            nodes: vec![Node { key: 0, bit: 0, sides: [Link { target: LEAF, count: 0 }; 2] }],
        }
    }

    /// The number of keys, with their repeats, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BinaryTrie::from_iter([5, 5]).len(), 2);
    /// ```
    pub fn len(&self) -> usize {
        self.root().count as usize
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
        let leaf = self.descend(|node| side(key, node));
        if self.node(leaf).key == key { leaf.count as usize } else { 0 }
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
        let (mut parent, mut from) = (0, 0);
        loop {
            let link = self.nodes[parent].sides[from];
            let node = *self.node(link);
            self.nodes[parent].sides[from].count += 1;
            if parts_above(link, &node, key) {
                let (new, bit) = (self.nodes.len(), 63 - (key ^ node.key).leading_zeros());
                let mut sides = [link; 2];
                sides[(key >> bit & 1) as usize] = Link { target: new as u32 | LEAF, count: 1 };
                self.nodes[parent].sides[from].target = bounds::compact(new) as u32;
                return self.nodes.push(Node { key, bit, sides });
            } else if link.target >= LEAF {
                return;
            }
            parent = link.target as usize;
            from = side(key, &node);
        }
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
        let mut link = &mut self.nodes[0].sides[0];
        loop {
            link.count -= 1;
            let target = link.target as usize;
            match self.nodes.get_mut(target) {
                Some(node) => link = &mut node.sides[side(key, node)],
                None => return true,
            }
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
        let leaf = self.descend(|node| {
            let nearer = node.sides[side(x, node)].count as usize;
            let is_further = (rank >= nearer) as usize;
            rank -= is_further * nearer;
            side(x, node) ^ is_further
        });
        Some(self.node(leaf).key ^ x)
    }

    /// How many keys have `key ^ x` below `limit`, in O(b).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BinaryTrie::from_iter([4, 7, 1]).count_xor_below(6, 3), 2);
    /// ```
    #[doc(alias = "count_less", alias = "rank")]
    pub fn count_xor_below(&self, x: u64, limit: u64) -> usize {
        let (mut link, mut count) = (self.root(), 0);
        loop {
            let node = self.node(link);
            if link.target >= LEAF || parts_above(link, node, x ^ limit) {
                return (count + if node.key ^ x < limit { link.count } else { 0 }) as usize;
            }
            count += side(limit, node) as u32 * node.sides[side(x, node)].count;
            link = node.sides[side(x ^ limit, node)];
        }
    }

    fn root(&self) -> Link {
        self.nodes[0].sides[0]
    }

    #[inline(always)]
    fn node(&self, link: Link) -> &Node {
        &self.nodes[(link.target & !LEAF) as usize]
    }

    #[inline(always)]
    fn descend(&self, mut choose: impl FnMut(&Node) -> usize) -> Link {
        let mut link = self.root();
        while let Some(node) = self.nodes.get(link.target as usize) {
            link = node.sides[choose(node)];
        }
        link
    }
}

#[inline(always)]
fn side(key: u64, node: &Node) -> usize {
    (key >> node.bit & 1) as usize
}

/// Whether `key` differs from all the keys below `link` before they differ from each other.
#[inline(always)]
fn parts_above(link: Link, node: &Node, key: u64) -> bool {
    if link.target >= LEAF { key != node.key } else { (key ^ node.key) >> node.bit > 1 }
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
