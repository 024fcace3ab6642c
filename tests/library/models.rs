//! What the tests of the structures that fold have in common: a monoid and an action in which
//! nothing commutes, and the plain ways to fold and to climb.

use std::ops::Range;

use ojkit::contest::*;
use ojkit::support::random::Random;

use crate::Choices;

/// A text. Joining does not commute, and neither do the changes of `Recode`.
pub(crate) type Word = Vec<u8>;

#[derive(Clone, Default)]
pub(crate) struct Joined;

impl Semigroup<Word> for Joined {
    fn combine(&self, left: &Word, right: &Word) -> Word {
        [&left[..], right].concat()
    }
}

impl Monoid<Word> for Joined {
    fn identity(&self) -> Word {
        Vec::new()
    }
}

/// Maps each letter x to ax + b. Every value is one letter, which checks the length that it is told.
#[derive(Clone, Default)]
pub(crate) struct Recode;

impl Action<Word, Joined> for Recode {
    type Change = (u8, u8);

    fn apply(&self, _: &Joined, fold: &Word, &change: &(u8, u8), len: usize) -> Word {
        assert_eq!(fold.len(), len);
        fold.iter().map(|&letter| recoded(letter, change)).collect()
    }

    fn compose(&self, &(a, b): &(u8, u8), &later: &(u8, u8)) -> (u8, u8) {
        (a.wrapping_mul(later.0), recoded(b, later))
    }
}

pub(crate) fn recoded(letter: u8, (a, b): (u8, u8)) -> u8 {
    letter.wrapping_mul(a).wrapping_add(b)
}

pub(crate) fn recode(letters: &mut [u8], range: Range<usize>, change: (u8, u8)) {
    letters[range].iter_mut().for_each(|letter| *letter = recoded(*letter, change));
}

pub(crate) fn any_letter(random: &mut Random) -> u8 {
    random.below(256) as u8
}

pub(crate) fn any_letters(random: &mut Random, len: usize) -> Vec<u8> {
    (0..len).map(|_| any_letter(random)).collect()
}

pub(crate) fn any_change(random: &mut Random) -> (u8, u8) {
    (any_letter(random) | 1, any_letter(random))
}

pub(crate) fn words(letters: &[u8]) -> Vec<Word> {
    letters.iter().map(|&letter| vec![letter]).collect()
}

/// The edges of a tree of any shape, named and listed in any order.
pub(crate) fn any_tree(random: &mut Random, nodes: usize) -> Vec<(usize, usize)> {
    let shape = TreeShape::ALL[random.below(TreeShape::ALL.len())];
    Rng::new(random.between(0, u64::MAX)).tree_of(nodes, shape)
}

/// The nodes from `from` to `to` in a forest.
pub(crate) fn path(edges: &[(usize, usize)], from: usize, to: usize) -> Option<Vec<usize>> {
    let mut paths = vec![vec![from]];
    while let Some(path) = paths.pop() {
        let last = path[path.len() - 1];
        if last == to {
            return Some(path);
        }
        for (a, b) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            if a == last && !path.contains(&b) {
                paths.push([&path[..], &[b]].concat());
            }
        }
    }
    None
}

/// For each node, the least one that it is connected to.
pub(crate) fn labels(nodes: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    let mut labels = Vec::from_iter(0..nodes);
    while let Some(&(a, b)) = edges.iter().find(|&&(a, b)| labels[a] != labels[b]) {
        (labels[a], labels[b]) = (labels[a].min(labels[b]), labels[a].min(labels[b]));
    }
    labels
}

pub(crate) fn count_components(nodes: usize, edges: &[(usize, usize)]) -> usize {
    labels(nodes, edges).iter().zip(0..).filter(|&(&label, node)| label == node).count()
}

/// Every choice of some of `items`.
pub(crate) fn subsets<T: Copy>(items: &[T]) -> impl Iterator<Item = Vec<T>> + '_ {
    let chosen = |mask: usize| (0..items.len()).filter(move |at| mask >> at & 1 == 1);
    (0..1 << items.len()).map(move |mask| chosen(mask).map(|at| items[at]).collect())
}
