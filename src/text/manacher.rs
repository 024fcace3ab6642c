//! Manacher's algorithm.
//!
//! Within the palindrome abacaba, the second b mirrors the first, so it too is the centre of aba.
//! Only letters beyond the furthest palindrome so far need comparing, and each match moves that on.

use std::ops::{Range, RangeBounds};

use super::Letters;
use crate::collections::bounds;

/// Manacher's algorithm: the longest palindrome about each letter, and about each gap between two.
///
/// ```
/// # use ojkit::contest::*;
/// let word = Palindromes::new("banana");
/// assert_eq!(word.longest(), 1..6);
/// assert!(word.is_palindrome(2..5) && !word.is_palindrome(..3));
/// ```
#[doc(alias = "Manacher", alias = "longest palindromic substring")]
#[derive(Clone, Debug)]
pub struct Palindromes {
    /// That of `start..end` is at `start + end`, so the two ends of the text have one too.
    lengths: Vec<u32>,
}

impl Palindromes {
    /// Takes O(len). Panics unless the length is below 2^31.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Palindromes::new([3, 1, 1]).longest(), 1..3);
    /// ```
    #[track_caller]
    pub fn new<T: PartialEq>(text: impl Letters<Letter = T>) -> Palindromes {
        let text = text.letters();
        let mut lengths = vec![0u32; 2 * bounds::compact(text.len()) + 1];
        // The centre of the palindrome that reaches furthest, and twice its end.
        let (mut widest, mut reach) = (0, 0);
        for center in 1..lengths.len() {
            let known = match center < reach {
                true => (lengths[2 * widest - center] as usize).min(reach - center),
                false => center % 2,
            };
            let (before, after) = (&text[..(center - known) / 2], &text[(center + known) / 2..]);
            let length =
                known + 2 * before.iter().rev().zip(after).take_while(|(a, b)| a == b).count();
            lengths[center] = length as u32;
            if center + length > reach {
                widest = center;
                reach = center + length;
            }
        }
        Palindromes { lengths }
    }

    /// The length about the first letter, the first gap, the second letter and so on, each in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Palindromes::new("aab").lengths().collect::<Vec<_>>(), [1, 2, 1, 0, 1]);
    /// ```
    #[doc(alias = "radii")]
    pub fn lengths(&self) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        self.lengths[..self.lengths.len() - 1].iter().skip(1).map(|&length| length as usize)
    }

    /// Whether `range` of the text is a palindrome, in O(1). Panics if it is backwards or past the end.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(Palindromes::new("aab").is_palindrome(..2));
    /// ```
    #[track_caller]
    pub fn is_palindrome(&self, range: impl RangeBounds<usize>) -> bool {
        let range = bounds::span(range, self.lengths.len() / 2);
        self.lengths[range.start + range.end] as usize >= range.len()
    }

    /// The first of the longest palindromes, in O(len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Palindromes::new("abb").longest(), 1..3);
    /// ```
    pub fn longest(&self) -> Range<usize> {
        let centers = self.lengths.iter().map(|&length| length as usize).enumerate();
        let (center, length) = centers.rev().max_by_key(|entry| entry.1).unwrap_or_default();
        (center - length) / 2..(center + length) / 2
    }

    /// The number of ranges, other than empty ones, that are palindromes, in O(len).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(Palindromes::new("aab").count(), 4);
    /// ```
    pub fn count(&self) -> u64 {
        self.lengths.iter().map(|&length| (length as u64 + 1) / 2).sum()
    }
}
