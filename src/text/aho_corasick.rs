//! The Aho-Corasick automaton.
//!
//! In a trie of she and her, a search that has read she is stuck at an r. But its suffix he is in
//! the trie too, and goes on. So link each node to its longest suffix that is a node. That is where
//! its last letter leads from its parent's link, so the links are found from the root down.

use std::fmt;

use super::Letters;
use super::transitions::{Fan, NO_STEP, Rows};
use crate::collections::bounds;

const NO_PATTERN: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node {
    link: u32,
    /// The longest pattern that is a suffix of it.
    pattern: u32,
    fan: Fan,
}

#[derive(Clone, Copy)]
struct Pattern {
    node: u32,
    len: u32,
    /// The next pattern that is a suffix of it.
    shorter: u32,
}

/// Aho-Corasick: finds many patterns in one pass over a text.
///
/// Its nodes are the patterns' prefixes, numbered as they are met. Times are for a fixed alphabet.
/// Each method panics if a node or a pattern is past the end.
///
/// ```
/// # use ojkit::contest::*;
/// let words = AhoCorasick::new(["she", "her", "e"]);
/// assert_eq!(words.find_all("ushers").collect::<Vec<_>>(), [(1, 0), (3, 2), (2, 1)]);
/// assert_eq!(words.count_in("here she is"), [1, 1, 3]);
/// ```
#[doc(alias = "AC automaton", alias = "multiple pattern matching")]
#[derive(Clone)]
pub struct AhoCorasick {
    nodes: Vec<Node>,
    rows: Rows,
    parents: Vec<u32>,
    /// The nodes but the root, by rising depth.
    order: Vec<u32>,
    patterns: Vec<Pattern>,
}

impl AhoCorasick {
    /// The node of the empty prefix.
    pub const ROOT: usize = 0;

    /// Of `patterns`, which may repeat or be empty, in O(their total length).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(AhoCorasick::new(["ab", "ac"]).nodes(), 4);
    /// ```
    pub fn new<Word: Letters<Letter = u8>>(patterns: impl IntoIterator<Item = Word>) -> Self {
        let blank = Node { link: 0, pattern: NO_PATTERN, fan: Fan::default() };
        let (mut nodes, mut rows, mut parents) = (vec![blank], Rows::new(), vec![0]);
        let (mut found, mut depths, mut letters) = (Vec::new(), Vec::new(), vec![0]);
        for word in patterns {
            let mut node = Self::ROOT;
            for (&letter, depth) in word.letters().iter().zip(0..) {
                let mut next = rows.get(&nodes[node].fan, letter);
                if next == NO_STEP {
                    next = bounds::compact(nodes.len()) as u32;
                    rows.set(&mut nodes[node].fan, letter, next);
                    nodes.push(blank);
                    parents.push(node as u32);
                    depths.push(depth);
                    letters.push(letter);
                }
                node = next as usize;
            }
            let number = bounds::compact(found.len()) as u32;
            let shorter = std::mem::replace(&mut nodes[node].pattern, number);
            found.push(Pattern { node: node as u32, len: word.letters().len() as u32, shorter });
        }
        let order = by_depth(&depths);
        let mut automaton = AhoCorasick { nodes, rows, parents, order, patterns: found };
        automaton.add_links(&letters);
        automaton
    }

    /// The number of nodes, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(AhoCorasick::new(["ab"]).nodes(), 3);
    /// ```
    pub fn nodes(&self) -> usize {
        self.nodes.len()
    }

    /// The node of the pattern with the number `pattern`, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(AhoCorasick::new(["ab", "a"]).node_of(1), 1);
    /// ```
    #[track_caller]
    pub fn node_of(&self, pattern: usize) -> usize {
        self.patterns[bounds::index(pattern, self.patterns.len())].node as usize
    }

    /// `node` without its last letter, unless it is the root, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(AhoCorasick::new(["ab"]).parent(2), Some(1));
    /// ```
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        (bounds::index(node, self.nodes()) != Self::ROOT).then(|| self.parents[node] as usize)
    }

    /// The suffix (failure) link: the longest other node that is a suffix of `node`, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(AhoCorasick::new(["ab", "b"]).link(2), Some(3));
    /// ```
    #[doc(alias = "fail", alias = "suffix_link")]
    #[track_caller]
    pub fn link(&self, node: usize) -> Option<usize> {
        (bounds::index(node, self.nodes()) != Self::ROOT).then(|| self.nodes[node].link as usize)
    }

    /// The longest suffix of `node` with `letter` that is a node, in amortised O(1) along a text.
    ///
    /// One step can take as long as the node is deep, so for a DP use the [`table`](Self::table).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(AhoCorasick::new(["ab"]).next(2, b'a'), 1);
    /// ```
    #[doc(alias = "go", alias = "step")]
    #[inline]
    #[track_caller]
    pub fn next(&self, node: usize, letter: u8) -> usize {
        let mut suffix = bounds::index(node, self.nodes());
        loop {
            let next = self.rows.get(&self.nodes[suffix].fan, letter);
            if next != NO_STEP || suffix == Self::ROOT {
                return next as usize;
            }
            suffix = self.nodes[suffix].link as usize;
        }
    }

    /// For each node, its [`next`](Self::next) by each letter of `alphabet`, in O(the table's size).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(AhoCorasick::new(["ab"]).table("ab"), [[1, 0], [1, 2], [1, 0]]);
    /// ```
    #[doc(alias = "transitions", alias = "goto")]
    pub fn table(&self, alphabet: impl Letters<Letter = u8>) -> Vec<Vec<usize>> {
        let (alphabet, mut table) = (alphabet.letters(), vec![Vec::new(); self.nodes()]);
        table[Self::ROOT] = alphabet.iter().map(|&letter| self.next(Self::ROOT, letter)).collect();
        for &node in &self.order {
            let Node { link, fan, .. } = self.nodes[node as usize];
            let next = |(&letter, &of_link): (&u8, &usize)| match self.rows.get(&fan, letter) {
                NO_STEP => of_link,
                child => child as usize,
            };
            table[node as usize] = alphabet.iter().zip(&table[link as usize]).map(next).collect();
        }
        table
    }

    /// The numbers of the patterns that are suffixes of `node`, the longest first, each in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(AhoCorasick::new(["b", "ab"]).patterns_at(3).collect::<Vec<_>>(), [1, 0]);
    /// ```
    #[doc(alias = "matches", alias = "output link", alias = "is_terminal")]
    #[track_caller]
    pub fn patterns_at(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let mut next = self.nodes[bounds::index(node, self.nodes())].pattern as usize;
        std::iter::from_fn(move || {
            let shorter = self.patterns.get(next)?.shorter as usize;
            Some(std::mem::replace(&mut next, shorter))
        })
    }

    /// Every occurrence in `text`, as `(start, pattern)`, by rising end, in O(len + their number).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(AhoCorasick::new(["aa"]).find_all("aaa").collect::<Vec<_>>(), [(0, 0), (1, 0)]);
    /// ```
    pub fn find_all<'a, Text: Letters<Letter = u8> + ?Sized>(
        &'a self,
        text: &'a Text,
    ) -> impl Iterator<Item = (usize, usize)> + 'a {
        self.walk(text.letters()).enumerate().flat_map(move |(end, node)| {
            self.patterns_at(node).map(move |at| (end - self.patterns[at].len as usize, at))
        })
    }

    /// How often each pattern occurs in `text`, in O(len + nodes + patterns).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(AhoCorasick::new(["aa", "b"]).count_in("aaa"), [2, 0]);
    /// ```
    pub fn count_in(&self, text: impl Letters<Letter = u8>) -> Vec<usize> {
        let mut visits = vec![0; self.nodes()];
        self.walk(text.letters()).for_each(|node| visits[node] += 1);
        for &node in self.order.iter().rev() {
            visits[self.nodes[node as usize].link as usize] += visits[node as usize];
        }
        self.patterns.iter().map(|pattern| visits[pattern.node as usize]).collect()
    }

    /// The node after each prefix of `text`, from the empty one.
    fn walk<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = usize> + 'a {
        let mut letters = text.iter();
        std::iter::successors(Some(Self::ROOT), move |&node| {
            Some(self.next(node, *letters.next()?))
        })
    }

    fn add_links(&mut self, letters: &[u8]) {
        for at in 0..self.order.len() {
            let node = self.order[at] as usize;
            let above = self.link(self.parents[node] as usize);
            let link = above.map_or(Self::ROOT, |above| self.next(above, letters[node]));
            let inherited = self.nodes[link].pattern;
            match self.patterns_at(node).last() {
                Some(own) => self.patterns[own].shorter = inherited,
                None => self.nodes[node].pattern = inherited,
            }
            self.nodes[node].link = link as u32;
        }
    }
}

/// The nodes from 1 on, by a counting sort of their `depths`.
fn by_depth(depths: &[u32]) -> Vec<u32> {
    let mut starts = vec![0u32; depths.iter().max().map_or(0, |&most| most as usize + 1)];
    depths.iter().for_each(|&depth| starts[depth as usize] += 1);
    starts.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));
    let mut order = vec![0; depths.len()];
    for (&depth, node) in depths.iter().zip(1..) {
        order[starts[depth as usize] as usize] = node;
        starts[depth as usize] += 1;
    }
    order
}

/// Each node's parent and link.
impl fmt::Debug for AhoCorasick {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let entry = |node| (self.parent(node), self.link(node));
        f.debug_list().entries((0..self.nodes()).map(entry)).finish()
    }
}
