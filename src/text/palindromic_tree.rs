//! The palindromic tree (eertree).
//!
//! When a comes after abab, the longest palindrome that ends there is a, a palindrome, and a. So
//! try the old text's palindromic suffixes from the longest down: bab has an a before it, which
//! gives ababa. Any shorter one has been seen already, at the start of that. So each letter adds at
//! most one node.

use std::fmt;
use std::iter::FromIterator;
use std::ops::Range;

use super::transitions::{Fan, NO_STEP, Rows};
use crate::collections::bounds;

/// A root of length -1, about which any letter makes a palindrome. Node v is stored at v + 1.
const ODD_ROOT: usize = 0;
const EMPTY: usize = 1;

#[derive(Clone, Copy, Default)]
struct Node {
    /// Its length and two more: the length of its children.
    wrapped: u32,
    link: u32,
    parent: u32,
    first_end: u32,
    /// How many prefixes have it as their longest palindromic suffix.
    endings: u32,
    fan: Fan,
}

/// A palindromic tree (eertree): a node for each distinct palindrome of a growing text.
///
/// Node 0 is the empty one, and the others are numbered as they first end. Each method panics if a
/// node is past the end.
///
/// ```
/// # use ojkit::contest::*;
/// let tree: PalindromicTree = "abab".bytes().collect();
/// assert_eq!((tree.count(), tree.first_place(4), tree.link(4)), (4, 1..4, Some(2)));
/// ```
#[doc(alias = "eertree", alias = "palindromic automaton", alias = "PAM")]
#[derive(Clone)]
pub struct PalindromicTree {
    nodes: Vec<Node>,
    rows: Rows,
    text: Vec<u8>,
    last: usize,
}

impl PalindromicTree {
    /// Of the empty text, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(PalindromicTree::new().count(), 0);
    /// ```
    pub fn new() -> PalindromicTree {
        let nodes = [1, 2].iter().map(|&wrapped| Node { wrapped, ..Node::default() }).collect();
        PalindromicTree { nodes, rows: Rows::new(), text: Vec::new(), last: EMPTY }
    }

    /// Adds `letter`, and gives the node of the longest palindrome that ends with it.
    ///
    /// Takes amortised O(1), for a fixed alphabet.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut tree = PalindromicTree::new();
    /// assert_eq!(b"abca".map(|letter| tree.push(letter)), [1, 2, 3, 1]);
    /// ```
    #[doc(alias = "add", alias = "extend")]
    #[inline]
    pub fn push(&mut self, letter: u8) -> usize {
        self.text.push(letter);
        let parent = self.wrappable(self.last);
        let Node { wrapped, link, fan, .. } = self.nodes[parent];
        self.last = self.rows.get(&fan, letter) as usize;
        if self.last == NO_STEP as usize {
            let link = match parent {
                ODD_ROOT => EMPTY as u32,
                _ => self.rows.get(&self.nodes[self.wrappable(link as usize)].fan, letter),
            };
            self.last = self.nodes.len();
            self.rows.set(&mut self.nodes[parent].fan, letter, self.last as u32);
            let (parent, first_end) = (parent as u32, bounds::compact(self.text.len()) as u32);
            self.nodes.push(Node {
                wrapped: wrapped + 2,
                link,
                parent,
                first_end,
                ..Node::default()
            });
        }
        self.nodes[self.last].endings += 1;
        self.last - 1
    }

    /// The number of distinct palindromes but the empty one, which is the last node, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(PalindromicTree::from_iter(*b"abca").count(), 3);
    /// ```
    pub fn count(&self) -> usize {
        self.nodes.len() - 2
    }

    /// Where the palindrome of `node` first occurs, which gives its length too, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(PalindromicTree::from_iter(*b"abb").first_place(3), 1..3);
    /// ```
    #[doc(alias = "length")]
    #[track_caller]
    pub fn first_place(&self, node: usize) -> Range<usize> {
        let Node { first_end, wrapped, .. } = *self.node(node);
        (first_end + 2 - wrapped) as usize..first_end as usize
    }

    /// The suffix link: the longest palindrome that is a shorter suffix of `node`, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(PalindromicTree::from_iter(*b"aba").link(3), Some(1));
    /// ```
    #[doc(alias = "fail", alias = "suffix_link")]
    #[track_caller]
    pub fn link(&self, node: usize) -> Option<usize> {
        (self.node(node).link as usize).checked_sub(1)
    }

    /// What is left of `node` without its first and last letters, if it has two, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(PalindromicTree::from_iter(*b"aba").parent(3), Some(2));
    /// ```
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        (self.node(node).parent as usize).checked_sub(1)
    }

    /// How often each node's palindrome occurs, in O(len). The empty one does so after each letter.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(PalindromicTree::from_iter(*b"aba").occurrences(), [3, 2, 1, 1]);
    /// ```
    pub fn occurrences(&self) -> Vec<usize> {
        let mut counts: Vec<usize> = self.nodes.iter().map(|node| node.endings as usize).collect();
        for (at, node) in self.nodes.iter().enumerate().skip(2).rev() {
            counts[node.link as usize] += counts[at];
        }
        counts.split_off(1)
    }

    #[track_caller]
    fn node(&self, node: usize) -> &Node {
        &self.nodes[bounds::index(node, self.count() + 1) + 1]
    }

    /// The longest of `suffix` and its links that has the last letter before it, as well as after.
    #[inline]
    fn wrappable(&self, mut suffix: usize) -> usize {
        let before =
            |suffix: usize| self.text.len().wrapping_sub(self.nodes[suffix].wrapped as usize);
        while self.text.get(before(suffix)) != self.text.last() {
            suffix = self.nodes[suffix].link as usize;
        }
        suffix
    }
}

impl Default for PalindromicTree {
    fn default() -> PalindromicTree {
        PalindromicTree::new()
    }
}

impl FromIterator<u8> for PalindromicTree {
    fn from_iter<I: IntoIterator<Item = u8>>(letters: I) -> PalindromicTree {
        let mut tree = PalindromicTree::new();
        for letter in letters {
            tree.push(letter);
        }
        tree
    }
}

/// Where each palindrome first occurs.
impl fmt::Debug for PalindromicTree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries((0..=self.count()).map(|node| self.first_place(node))).finish()
    }
}
