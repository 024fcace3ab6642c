//! Lyndon words, by Duval's algorithm.
//!
//! A Lyndon word, such as aab, is less than each of its other rotations. Read aabaaba as repeats of
//! one, and compare the next letter with the one a period before. If it is equal, the repeats go on.
//! If it is greater, all of it is one Lyndon word. If it is less, the whole repeats are factors.

use std::ops::Range;

use super::Letters;

/// The Lyndon factorisation: the text as Lyndon words that never rise, each in amortised O(its length).
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(lyndon_factors("banana").collect::<Vec<_>>(), [0..1, 1..3, 3..5, 5..6]);
/// ```
#[doc(alias = "Duval", alias = "Lyndon decomposition")]
pub fn lyndon_factors<'a, T: Ord + 'a, Text: Letters<Letter = T> + ?Sized>(
    text: &'a Text,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let (text, mut start, mut period, mut end) = (text.letters(), 0, 0, 0);
    std::iter::from_fn(move || {
        if start == end {
            let repeats = leading_repeats(text.len() - start, |at| &text[start + at])?;
            period = repeats.0;
            end += repeats.1;
        }
        start += period;
        Some(start - period..start)
    })
}

/// The least rotation: the first place from which the text, read round, is least, in O(len).
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(least_rotation("banana"), 5);
/// ```
#[doc(alias = "minimal rotation", alias = "Booth", alias = "min cyclic shift")]
pub fn least_rotation<T: Ord>(text: impl Letters<Letter = T>) -> usize {
    let (text, mut start) = (text.letters(), 0);
    let twice = |at: usize| &text[if at < text.len() { at } else { at - text.len() }];
    // It is the last run of equal factors of the doubled text to begin in the first half.
    while let Some((_, run)) = leading_repeats(2 * text.len() - start, |at| twice(start + at)) {
        if start + run >= text.len() {
            break;
        }
        start += run;
    }
    start
}

/// The length of the first factor of `len` letters, and that of its whole repeats together.
#[inline]
fn leading_repeats<'a, T: Ord + 'a>(
    len: usize,
    letter: impl Fn(usize) -> &'a T,
) -> Option<(usize, usize)> {
    let (mut read, mut period) = (1, 1);
    while read < len && letter(read - period) <= letter(read) {
        if letter(read - period) < letter(read) {
            period = read + 1;
        }
        read += 1;
    }
    (len > 0).then(|| (period, read - read % period))
}
