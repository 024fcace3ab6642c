//! Mo's algorithm: an order for range queries in which a window has little way to go.
//!
//! From 2..7, the answer for 3..8 is two steps away. So cut the starts into blocks, and take each
//! block's queries by their ends, rising and falling in turn. The end then crosses the list once
//! a block, and the start moves within its block.

use std::iter::{Chain, Rev};
use std::ops::Range;

use crate::collections::bounds;

/// How the window moves to one query of [`mo_steps`]. Take the four moves in the order given here.
///
/// ```
/// # use ojkit::contest::*;
/// let step = mo_steps(&[0..2]).next().unwrap();
/// assert_eq!((step.query, step.push_back), (0, 0..2));
/// ```
#[derive(Clone, Debug)]
pub struct MoStep {
    /// The index of the query whose range the window has after these moves.
    pub query: usize,
    /// The indices that enter at the start of the window.
    pub push_front: Rev<Range<usize>>,
    /// Those that enter at its end.
    pub push_back: Range<usize>,
    /// Those that leave at its start.
    pub pop_front: Range<usize>,
    /// Those that leave at its end.
    pub pop_back: Rev<Range<usize>>,
}

impl MoStep {
    /// The indices that enter, each in O(1), for when the end does not matter.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(mo_steps(&[0..2]).next().unwrap().added().collect::<Vec<_>>(), [0, 1]);
    /// ```
    pub fn added(&self) -> Chain<Rev<Range<usize>>, Range<usize>> {
        self.push_front.clone().chain(self.push_back.clone())
    }

    /// The indices that leave after that, each in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(mo_steps(&[0..2]).next().unwrap().removed().count(), 0);
    /// ```
    pub fn removed(&self) -> Chain<Range<usize>, Rev<Range<usize>>> {
        self.pop_front.clone().chain(self.pop_back.clone())
    }
}

/// Mo's algorithm: the steps by which a window, empty at first, takes each of `ranges` in turn.
///
/// For q ranges within n values, they have O(n √q) moves in all, and take O(q log q) to find.
/// Panics if a range is backwards.
///
/// ```
/// # use ojkit::contest::*;
/// let (colours, ranges) = ([7, 7, 2, 5], [0..2, 1..4]);
/// let (mut counts, mut distinct, mut answers) = ([0; 8], 0, [0; 2]);
/// for step in mo_steps(&ranges) {
///     for at in step.added() {
///         counts[colours[at]] += 1;
///         distinct += (counts[colours[at]] == 1) as u32;
///     }
///     for at in step.removed() {
///         counts[colours[at]] -= 1;
///         distinct -= (counts[colours[at]] == 0) as u32;
///     }
///     answers[step.query] = distinct;
/// }
/// assert_eq!(answers, [1, 3]);
/// ```
#[doc(alias = "Mo", alias = "mo_order", alias = "sqrt decomposition", alias = "Hilbert order")]
#[track_caller]
pub fn mo_steps(ranges: &[Range<usize>]) -> std::vec::IntoIter<MoStep> {
    let len = ranges.iter().map(|range| range.start.max(range.end)).max().unwrap_or(0);
    for range in ranges {
        bounds::span(range.clone(), len);
    }
    // An end crosses half the list in the mean block, and a start moves a third of a block.
    let block = (len as f64 * (1.5 / ranges.len() as f64).sqrt()).max(1.0) as usize;
    let key = |range: &Range<usize>| {
        let block = range.start / block;
        (block, if block % 2 == 0 { range.end } else { !range.end })
    };
    let mut order: Vec<_> = ranges.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    let mut window = order
        .first()
        .map_or(0..0, |&(_, first): &(_, usize)| ranges[first].start..ranges[first].start);
    let step = |&(_, query): &(_, usize)| {
        let Range { start, end } = ranges[query].clone();
        let old = std::mem::replace(&mut window, start..end);
        let (push_front, pop_back) = ((start..old.start).rev(), (end..old.end).rev());
        MoStep { query, push_front, push_back: old.end..end, pop_front: old.start..start, pop_back }
    };
    order.iter().map(step).collect::<Vec<_>>().into_iter()
}
