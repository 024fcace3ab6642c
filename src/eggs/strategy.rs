//! Where to drop.
//!
//! 2 eggs and 100 floors have a budget of 14. If the first egg breaks, 13 drops and one egg settle
//! the 13 floors below it, so it can go from floor 14; if it survives, the next goes 13 higher.

use super::fewest_drops;
use super::reach::reach;

/// A search that never needs more than the fewest drops.
///
/// ```
/// let mut strategy = ojkit::eggs::Strategy::new(2, 100).unwrap();
/// while let Some(floor) = strategy.next_floor() {
///     strategy.record(floor >= 77);
/// }
/// assert_eq!(strategy.highest_safe(), 76);
/// ```
#[derive(Clone, Debug)]
pub struct Strategy {
    eggs: u64,
    budget: u64,
    highest_safe: u64,
    highest_in_doubt: u64,
}

impl Strategy {
    /// Starts a search, or gives `None` with no eggs and some floors.
    pub fn new(eggs: u64, floors: u64) -> Option<Strategy> {
        let budget = fewest_drops(eggs, floors)?;
        Some(Strategy { eggs, budget, highest_safe: 0, highest_in_doubt: floors })
    }

    /// The drops that the rest of the search may take.
    pub fn budget(&self) -> u64 {
        self.budget
    }

    /// The highest floor known not to break an egg, or 0.
    pub fn highest_safe(&self) -> u64 {
        self.highest_safe
    }

    /// The floor to drop from, or `None` when the search is over. Takes O(log floors).
    pub fn next_floor(&self) -> Option<u64> {
        let in_doubt = self.highest_in_doubt - self.highest_safe;
        let below = || reach(self.budget - 1, self.eggs - 1).min(in_doubt - 1);
        (in_doubt > 0).then(|| self.highest_safe + below() + 1)
    }

    /// Notes the result of dropping from [`next_floor`](Self::next_floor), if there is one.
    pub fn record(&mut self, broke: bool) {
        if let Some(floor) = self.next_floor() {
            self.budget -= 1;
            if broke {
                self.eggs -= 1;
                self.highest_in_doubt = floor - 1;
            } else {
                self.highest_safe = floor;
            }
        }
    }

    /// The floors to drop the present egg from while it survives.
    pub fn plan(mut self) -> impl Iterator<Item = u64> {
        std::iter::from_fn(move || {
            let floor = self.next_floor();
            self.record(false);
            floor
        })
    }
}
