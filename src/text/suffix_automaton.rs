//! The suffix automaton.
//!
//! In abb, the substrings abb and bb end in the same places, so whatever can follow one can follow
//! the other: they are one node. Its link leads to the next shorter suffix, b, which ends in more
//! places. A new letter gives a step to each suffix that lacked it. If the first that had it leads
//! into the middle of a node's lengths, that node is split in two.

use std::fmt;
use std::iter::FromIterator;
use std::ops::Range;

use super::Letters;
use super::transitions::{Fan, NO_STEP, Rows};
use crate::collections::bounds;

/// The link of the root.
const NO_LINK: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node {
    longest: u32,
    link: u32,
    first_end: u32,
    fan: Fan,
}

/// A suffix automaton: the walks from its root spell just the substrings of a growing text.
///
/// A node stands for the substrings that end in the same places, and there are fewer than two for
/// each letter. Times are for a fixed alphabet. Each method panics if a node is past the end.
///
/// ```
/// # use ojkit::contest::*;
/// let word = SuffixAutomaton::new("banana");
/// assert_eq!((word.distinct_substrings(), word.longest_common("canal")), (15, (1..4, 1..4)));
/// assert_eq!(word.node_of("ana").map(|node| word.occurrences()[node]), Some(2));
/// ```
#[doc(alias = "SAM", alias = "DAWG", alias = "suffix tree")]
#[derive(Clone)]
pub struct SuffixAutomaton {
    nodes: Vec<Node>,
    rows: Rows,
    last: u32,
    distinct: u64,
}

impl SuffixAutomaton {
    /// The node of the empty string.
    pub const ROOT: usize = 0;

    /// That of `text`, in O(len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SuffixAutomaton::new("").nodes(), 1);
    /// ```
    pub fn new(text: impl Letters<Letter = u8>) -> SuffixAutomaton {
        text.letters().iter().copied().collect()
    }

    /// Adds `letter` to the text, and gives the node of the whole, in amortised O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut word = SuffixAutomaton::new("a");
    /// assert_eq!((word.push(b'b'), word.distinct_substrings()), (2, 3));
    /// ```
    #[doc(alias = "add", alias = "extend")]
    #[inline]
    pub fn push(&mut self, letter: u8) -> usize {
        let (new, mut suffix) = (bounds::compact(self.nodes.len()) as u32, self.last);
        let longest = self.nodes[suffix as usize].longest + 1;
        self.nodes.push(Node { longest, link: 0, first_end: longest, fan: Fan::default() });
        let (mut link, mut repeated) = (0, 0);
        while let Some(node) = self.nodes.get_mut(suffix as usize) {
            link = self.rows.get(&node.fan, letter);
            if link != NO_STEP {
                repeated = node.longest + 1;
                break;
            }
            self.rows.set(&mut node.fan, letter, new);
            suffix = node.link;
        }
        if self.nodes[link as usize].longest != repeated {
            link = self.split(link, suffix, letter);
        }
        self.nodes[new as usize].link = link;
        self.distinct += (longest - repeated) as u64;
        self.last = new;
        new as usize
    }

    /// The number of nodes, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SuffixAutomaton::new("abb").nodes(), 5);
    /// ```
    pub fn nodes(&self) -> usize {
        self.nodes.len()
    }

    /// The number of distinct substrings but the empty one, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SuffixAutomaton::new("abb").distinct_substrings(), 5);
    /// ```
    pub fn distinct_substrings(&self) -> u64 {
        self.distinct
    }

    /// Where `letter` leads from `node`, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SuffixAutomaton::new("ab").next(SuffixAutomaton::ROOT, b'c'), None);
    /// ```
    #[doc(alias = "go", alias = "step")]
    #[inline]
    #[track_caller]
    pub fn next(&self, node: usize, letter: u8) -> Option<usize> {
        let next = self.rows.get(&self.node(node).fan, letter);
        (next != NO_STEP).then(|| next as usize)
    }

    /// The suffix link of `node`, unless that is the root, in O(1).
    ///
    /// The links are the suffix tree of the reversed text.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SuffixAutomaton::new("aa").link(2), Some(1));
    /// ```
    #[doc(alias = "suffix_link", alias = "parent")]
    #[track_caller]
    pub fn link(&self, node: usize) -> Option<usize> {
        Some(self.node(node).link).filter(|&link| link != NO_LINK).map(|link| link as usize)
    }

    /// Where the longest substring of `node` first occurs, in O(1).
    ///
    /// Its others are the suffixes of that which are longer than those of its link.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SuffixAutomaton::new("ab").first_place(2), 0..2);
    /// ```
    #[doc(alias = "length", alias = "firstpos")]
    #[track_caller]
    pub fn first_place(&self, node: usize) -> Range<usize> {
        let Node { first_end, longest, .. } = *self.node(node);
        (first_end - longest) as usize..first_end as usize
    }

    /// The node of `pattern`, if that is a substring, in O(its length).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SuffixAutomaton::new("ab").node_of("ba"), None);
    /// ```
    #[doc(alias = "contains", alias = "find")]
    pub fn node_of(&self, pattern: impl Letters<Letter = u8>) -> Option<usize> {
        pattern.letters().iter().try_fold(Self::ROOT, |node, &letter| self.next(node, letter))
    }

    /// The nodes by rising length, in O(len log len). Steps lead later in it, and links earlier.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SuffixAutomaton::new("ab").topological_order(), [0, 1, 2]);
    /// ```
    pub fn topological_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.nodes()).collect();
        order.sort_by_cached_key(|&node| self.nodes[node].longest);
        order
    }

    /// How often the substrings of each node occur, in O(len log len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SuffixAutomaton::new("aa").occurrences(), [3, 2, 1]);
    /// ```
    #[doc(alias = "endpos size")]
    pub fn occurrences(&self) -> Vec<usize> {
        let is_prefix = |node: &Node| (node.longest == node.first_end) as usize;
        let mut counts: Vec<usize> = self.nodes.iter().map(is_prefix).collect();
        for &node in self.topological_order()[1..].iter().rev() {
            counts[self.nodes[node].link as usize] += counts[node];
        }
        counts
    }

    /// The longest common substring with `other`: its place in the text, and in `other`.
    ///
    /// Takes O(the length of `other`). With no common letter, both are `0..0`. For just two texts,
    /// [`longest_common_substring`](super::longest_common_substring) is quicker.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(SuffixAutomaton::new("cab").longest_common("abd"), (1..3, 0..2));
    /// ```
    pub fn longest_common(&self, other: impl Letters<Letter = u8>) -> (Range<usize>, Range<usize>) {
        let (mut node, mut length, mut best) = (Self::ROOT, 0, (0..0, 0..0));
        for (&letter, end) in other.letters().iter().zip(1..) {
            loop {
                if let Some(next) = self.next(node, letter) {
                    node = next;
                    length += 1;
                } else if let Some(link) = self.link(node) {
                    node = link;
                    length = self.nodes[link].longest as usize;
                    continue;
                }
                break;
            }
            if length > best.1.len() {
                let own_end = self.nodes[node].first_end as usize;
                best = (own_end - length..own_end, end - length..end);
            }
        }
        best
    }

    #[inline]
    #[track_caller]
    fn node(&self, node: usize) -> &Node {
        &self.nodes[bounds::index(node, self.nodes())]
    }

    /// Gives a node of their own to the strings of `whole` that `suffix` and its links lead to.
    fn split(&mut self, whole: u32, mut suffix: u32, letter: u8) -> u32 {
        let (part, old) = (self.nodes.len() as u32, self.nodes[whole as usize]);
        let longest = self.nodes[suffix as usize].longest + 1;
        self.nodes.push(Node { longest, fan: self.rows.copy(old.fan), ..old });
        self.nodes[whole as usize].link = part;
        while let Some(node) = self.nodes.get_mut(suffix as usize) {
            if self.rows.get(&node.fan, letter) != whole {
                break;
            }
            self.rows.set(&mut node.fan, letter, part);
            suffix = node.link;
        }
        part
    }
}

impl Default for SuffixAutomaton {
    fn default() -> SuffixAutomaton {
        let root = Node { longest: 0, link: NO_LINK, first_end: 0, fan: Fan::default() };
        SuffixAutomaton { nodes: vec![root], rows: Rows::new(), last: 0, distinct: 0 }
    }
}

impl FromIterator<u8> for SuffixAutomaton {
    fn from_iter<I: IntoIterator<Item = u8>>(letters: I) -> SuffixAutomaton {
        let mut automaton = SuffixAutomaton::default();
        for letter in letters {
            automaton.push(letter);
        }
        automaton
    }
}

/// Each node's first place and link.
impl fmt::Debug for SuffixAutomaton {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let entry = |node| (self.first_place(node), self.link(node));
        f.debug_list().entries((0..self.nodes()).map(entry)).finish()
    }
}
