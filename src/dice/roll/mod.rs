//! Pools as players write them, with dice that are kept, rerolled, exploded or counted.
//!
//! The dice without modifiers stay a [`Pool`], with its faster methods and wider limits. Each other
//! term is worked out alone, and the results are added.

mod cost;
mod cursor;
mod event;
mod fault;
mod hands;
mod keep;
mod parser;
mod repeated;
mod term;
mod weights;

use std::ops::RangeInclusive;

pub use self::event::Event;
pub use self::fault::RollError;
use self::parser::Parser;
use self::term::Term;
use self::weights::Weights;
use super::probability::why_unanswered;
use super::{Pool, TooLarge, can_count};
use crate::num::{Natural, Precision};

/// A sum of dice that may have modifiers, and constants.
///
/// ```
/// use ojkit::dice::Roll;
///
/// let advantage = Roll::from_notation("2d4kh + 1").unwrap();
/// let counts: Vec<String> = advantage.counts().unwrap().map(|ways| ways.to_string()).collect();
/// assert_eq!(advantage.sums(), 2..=5);
/// assert_eq!(counts, ["1", "3", "5", "7"]);
/// ```
#[derive(Clone, Debug)]
pub struct Roll {
    pool: Pool,
    terms: Vec<Term>,
    has_default_depth: bool,
}

impl Roll {
    /// How many times a bare `!` may explode.
    pub const DEFAULT_DEPTH: usize = 9;

    /// Reads notation, in either letter case, with any spaces around `+` and `-`.
    ///
    /// | Form | Meaning |
    /// |---|---|
    /// | `3d6`, `4dF`, `d%` | faces from 1; faces -1, 0 and 1; a hundred faces |
    /// | `kh3`, `kl`, `dh`, `dl` | keep or drop the highest or lowest, 1 if no number is given |
    /// | `r1`, `r<=2`; `ro1` | roll such a die until it is something else; roll it again once |
    /// | `!2` | a highest face adds another roll to its die, at most twice |
    /// | `cs>=5` | count the dice that succeed; this comes last |
    ///
    /// Modifiers apply from left to right. A pool with any is refused here if its weights would
    /// pass 10^8 digits in all, or take more than some seconds.
    pub fn from_notation(text: &str) -> Result<Roll, RollError> {
        Parser::new(text).roll()
    }

    /// From the least sum to the greatest. Some between them may be impossible.
    pub fn sums(&self) -> RangeInclusive<i64> {
        self.terms.iter().fold(self.pool.sums(), |sums, term| {
            let (die, dice) = (term.scored(&term.die), term.kept() as i64);
            sums.start() + dice * die.least..=sums.end() + dice * die.greatest()
        })
    }

    /// The same dice as a [`Pool`], if none has a modifier.
    pub fn as_pool(&self) -> Option<&Pool> {
        Some(&self.pool).filter(|_| self.terms.is_empty())
    }

    /// Whether a bare `!` left its depth to [`DEFAULT_DEPTH`](Self::DEFAULT_DEPTH).
    pub fn has_default_depth(&self) -> bool {
        self.has_default_depth
    }

    /// A whole weight for each of [`sums`](Self::sums), in proportion to its chance.
    ///
    /// A weight takes O(digits) for each face of a die. Keeping k dice of f faces takes O(k^2 f^2)
    /// sums of big numbers, and f times that if both ends are dropped. Only a pool without modifiers
    /// can be too large here: see [`can_count`].
    pub fn counts(&self) -> Result<impl Iterator<Item = Natural> + '_, TooLarge> {
        if !can_count(&self.pool) {
            return Err(TooLarge::ToCount);
        }
        let plain = super::counts(&self.pool);
        Ok(match self.terms.iter().map(Term::weights).reduce(|sum, term| sum.plus(&term)) {
            Some(modified) if self.pool.sums == 1 => Box::new(modified.each.into_iter()),
            Some(modified) => {
                let plain = Weights { least: self.pool.least, each: plain.collect() };
                Box::new(modified.plus(&plain).each.into_iter())
            }
            None => Box::new(plain) as Box<dyn Iterator<Item = Natural>>,
        })
    }

    /// Calls `visit` with each sum's correctly rounded probability, unless it fails.
    ///
    /// It has the cost of [`counts`](Self::counts), or for a pool without modifiers the cost and
    /// constraints of [`probabilities`](super::probabilities).
    pub fn probabilities(
        &self,
        precision: Precision,
        mut visit: impl FnMut(&str),
    ) -> Result<(), TooLarge> {
        if let Some(pool) = self.as_pool() {
            let visited = super::probabilities(pool, precision, visit);
            return visited.ok_or_else(|| why_unanswered(pool, precision));
        }
        let (counts, mut total) = (self.counts()?.collect::<Vec<_>>(), Natural::default());
        counts.iter().for_each(|ways| total += ways);
        counts.iter().for_each(|ways| visit(&precision.ratio(ways, &total)));
        Ok(())
    }
}

impl From<Pool> for Roll {
    fn from(pool: Pool) -> Roll {
        Roll { pool, terms: Vec::new(), has_default_depth: false }
    }
}
