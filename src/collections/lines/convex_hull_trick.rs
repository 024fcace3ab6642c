//! The monotone convex hull trick.
//!
//! y = 1 is never the least of y = x, y = 1 and y = -x, as the other two cross below it. Keep the
//! lines in order of slope, and drop any that its neighbours hide in that way. At any x, the values
//! of those that remain fall and then rise.

use std::collections::VecDeque;
use std::convert::TryFrom;
use std::marker::PhantomData;

use super::{Goal, Line};
use crate::algebra::Min;

/// The convex hull trick (CHT): the [`Min`] or the `Max` at an x of lines that come in order of slope.
///
/// For slopes in any order, use a [`LiChaoTree`](super::LiChaoTree).
///
/// ```
/// # use ojkit::contest::*;
/// let mut costs = ConvexHullTrick::new(Min);
/// costs.add_line(1, 0);
/// costs.add_line(0, 1);
/// costs.add_line(-1, 0);
/// assert_eq!((costs.best(-3), costs.best(2)), (Some(-3), Some(-2)));
/// ```
#[doc(alias = "CHT", alias = "monotone CHT", alias = "slope optimization")]
#[derive(Clone, Debug, Default)]
pub struct ConvexHullTrick<G = Min> {
    /// By rising slope.
    lines: VecDeque<Line>,
    /// Where the last answer was found.
    cursor: usize,
    goal: PhantomData<G>,
}

impl<G: Goal> ConvexHullTrick<G> {
    /// With no lines, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(ConvexHullTrick::new(Max).best(0), None);
    /// ```
    pub fn new(_goal: G) -> Self {
        ConvexHullTrick { lines: VecDeque::new(), cursor: 0, goal: PhantomData }
    }

    /// Adds the line `slope * x + intercept`, in amortised O(1).
    ///
    /// Panics if its slope lies strictly between two earlier ones, or has a size of 2^62 or more.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut gains = ConvexHullTrick::new(Max);
    /// gains.add_line(2, 1);
    /// assert_eq!(gains.best(3), Some(7));
    /// ```
    #[doc(alias = "insert", alias = "add")]
    #[track_caller]
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        assert!(slope.unsigned_abs() < 1 << 62, "a slope's size must be below 2^62");
        let (line, lines) = (Line { slope, intercept }, &mut self.lines);
        let is_last = lines.back().map_or(true, |last| last.slope <= slope);
        assert!(is_last || slope <= lines[0].slope, "slopes must come in order: use a LiChaoTree");
        let from_end = |lines: &VecDeque<Line>, steps: usize| {
            let at = if is_last { lines.len().checked_sub(steps + 1)? } else { steps };
            lines.get(at).copied()
        };
        while let Some(outer) = from_end(lines, 0) {
            if outer.slope == slope {
                if !G::beats(intercept, outer.intercept) {
                    return;
                }
            } else if from_end(lines, 1).map_or(true, |inner| Self::shows(inner, outer, line)) {
                break;
            }
            if is_last {
                lines.pop_back();
            } else {
                lines.pop_front();
                self.cursor = self.cursor.saturating_sub(1);
            }
        }
        if is_last {
            lines.push_back(line);
        } else {
            lines.push_front(line);
            self.cursor += 1;
        }
    }

    /// The best value of any line at `x`. Panics if that overflows.
    ///
    /// Takes O(log len), and amortised O(1) while the xs only rise or only fall.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut costs = ConvexHullTrick::new(Min);
    /// costs.add_line(-2, 1);
    /// assert_eq!(costs.best(3), Some(-5));
    /// ```
    #[doc(alias = "query", alias = "get", alias = "get_min", alias = "eval")]
    #[track_caller]
    pub fn best(&mut self, x: i64) -> Option<i64> {
        let (lines, last) = (&self.lines, self.lines.len().checked_sub(1)?);
        let is_before_best =
            |at: usize| G::beats(lines[at + 1].exactly_at(x), lines[at].exactly_at(x));
        // Widen a window about the last answer until it holds this one.
        let (mut low, mut high, mut step) = (self.cursor.min(last), self.cursor.min(last), 1);
        while low > 0 && !is_before_best(low - 1) {
            low = low.saturating_sub(step);
            step *= 2;
        }
        while high < last && is_before_best(high) {
            high = last.min(high + step);
            step *= 2;
        }
        while low < high {
            let middle = (low + high) / 2;
            if is_before_best(middle) { low = middle + 1 } else { high = middle }
        }
        self.cursor = low;
        Some(i64::try_from(self.lines[low].exactly_at(x)).expect("the best value overflows"))
    }

    /// Whether `middle`, whose slope is between theirs, is the best of the three somewhere.
    fn shows(a: Line, middle: Line, b: Line) -> bool {
        let run = |line: Line| (line.slope - a.slope).abs() as i128;
        let rise = |line: Line| line.intercept as i128 - a.intercept as i128;
        G::beats(rise(middle) * run(b), rise(b) * run(middle))
    }
}
