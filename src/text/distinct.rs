//! Counting substrings. Each suffix begins as many as it has letters, and those that it shares
//! with the suffix that sorts before it are not new.

use super::Letters;
use super::induced_sort::sort_suffixes;
use crate::collections::bounds;

/// The number of distinct substrings but the empty one, by the suffix array, in O(len).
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
    let mut before = vec![bounds::compact(text.len()) as u32; text.len()];
    sort_suffixes(text, 256).windows(2).for_each(|pair| before[pair[1] as usize] = pair[0]);
    let (mut count, mut shared) = (0, 0usize);
    for (start, &other) in before.iter().enumerate() {
        let (own, other) = (&text[start..], &text[other as usize..]);
        // As in `lcp_array`, at most one letter is lost from one suffix to the next.
        shared = shared.saturating_sub(1);
        shared += own.iter().zip(other).skip(shared).take_while(|(a, b)| a == b).count();
        count += (own.len() - shared) as u64;
    }
    count
}
