//! Questions about substrings that need only neighbours in the suffix array.
//!
//! Each suffix begins as many substrings as it has letters, and those that it shares with the
//! suffix before it are not new. And if two texts are joined, their longest common substring is
//! shared by two neighbours that start in different texts.

use std::ops::Range;

use super::Letters;
use super::induced_sort::sort_suffixes;
use crate::collections::bounds;

/// The number of distinct substrings but the empty one, in O(len).
///
/// For a text that grows, use a [`SuffixAutomaton`](super::SuffixAutomaton).
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(distinct_substrings("banana"), 15);
/// ```
#[doc(alias = "number of substrings")]
#[track_caller]
pub fn distinct_substrings(text: impl Letters<Letter = u8>) -> u64 {
    let text = text.letters();
    neighbors(text).map(|(start, _, shared)| (text.len() - start - shared) as u64).sum()
}

/// The longest common substring: its place in `a`, and in `b`, in O(their lengths).
///
/// With no common letter, both are `0..0`.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(longest_common_substring("banana", "canal"), (1..4, 1..4));
/// ```
#[doc(alias = "LCS")]
#[track_caller]
pub fn longest_common_substring(
    a: impl Letters<Letter = u8>,
    b: impl Letters<Letter = u8>,
) -> (Range<usize>, Range<usize>) {
    let (a, b, mut best) = (a.letters(), b.letters(), (0..0, 0..0));
    let wide = |&letter: &u8| letter as u16;
    let joined: Vec<u16> =
        a.iter().map(wide).chain(Some(SEPARATOR)).chain(b.iter().map(wide)).collect();
    for (start, other, shared) in neighbors(&joined) {
        if shared > best.0.len() && (start < a.len()) != (other < a.len()) {
            let (in_a, in_b) = (start.min(other), start.max(other) - a.len() - 1);
            best = (in_a..in_a + shared, in_b..in_b + shared);
        }
    }
    best
}

/// Above every byte.
const SEPARATOR: u16 = 256;

/// Each suffix's start, that of the one that sorts before it, and the length that they share.
#[track_caller]
fn neighbors<T: Copy + Ord + Into<u32>>(
    text: &[T],
) -> impl Iterator<Item = (usize, usize, usize)> + '_ {
    let mut before = vec![bounds::compact(text.len()) as u32; text.len()];
    let order = sort_suffixes(text, SEPARATOR as usize + 1);
    order.windows(2).for_each(|pair| before[pair[1] as usize] = pair[0]);
    let mut shared = 0usize;
    before.into_iter().enumerate().map(move |(start, other)| {
        // As in `lcp_array`, at most one letter is lost from one suffix to the next.
        shared = shared.saturating_sub(1);
        let rests = text[start + shared..].iter().zip(&text[other as usize + shared..]);
        shared += rests.take_while(|(a, b)| a == b).count();
        (start, other as usize, shared)
    })
}
