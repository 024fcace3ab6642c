//! Growing the circle by whole words of moves.
//!
//! Let `lead` be seat - size. Growing is then a walk with two moves, and the sign picks which:
//!
//! ```text
//! G (grow), when lead < 0:   lead += step - 1;  size += 1
//! W (wrap), when lead >= 0:  lead -= size
//! ```
//!
//! Call a sequence of moves a word. With step 101 and a size near 43, G adds 100 and W takes about
//! 43, so the walk is made of the words GWW and GWWW. That pattern changes only as fast as the size
//! does, so it pays to treat a word as one move. GWW adds 100 - 2 * (size + 1): like every word, a
//! linear function of the size.
//!
//! A word is the true walk exactly when the lead is negative before each of its Gs, and not
//! negative before each W. Those too are linear conditions. A word keeps the tightest of each kind,
//! and the size at which another would become tighter. It is checked against them before every use,
//! so the choice of words below decides the speed and never the answer.
//!
//! The choice is Euclid's algorithm. Hold a pair of words, one that raises the lead and one that
//! lowers it. The one with the larger effect overshoots, so the other always follows it: join them.
//!
//! ```text
//! G +100, W -43   ->   GW +57, W -43   ->   GWW +14, W -43   ->   GWW +14, WGWW -29
//! ```
//!
//! The words grow longer and their effects smaller. Stop when the effects would drift away within a
//! few uses, and go back to a shorter pair when a word does not apply.

use super::Place;

/// Above this, words would have to be very short to keep their lines within 64 bits.
pub(super) const MAX_SIZE: u64 = 1 << 48;

/// Stands for "no bound", with room left to add to it.
const FAR: i64 = 1 << 61;

/// A pair is built only if it should last about this many uses.
const LEAST_USES: i64 = 2;

/// `constant - slope * size`: what some moves add to the lead.
#[derive(Clone, Copy)]
struct Line {
    constant: i64,
    slope: i64,
}

impl Line {
    fn at(self, size: i64) -> i64 {
        self.constant - self.slope * size
    }
}

#[derive(Clone, Copy)]
struct Word {
    grows: i64,
    /// The whole word's effect. Its slope is the number of wraps.
    effect: Line,
    /// The least effect of the moves before a W.
    lowest: Line,
    /// The greatest effect of the moves before a G.
    highest: Line,
    /// The last size at which `lowest` and `highest` are still the tightest.
    expiry: i64,
}

impl Word {
    /// This word and then `next`, for sizes from `size` on.
    fn then(&self, next: &Word, size: i64) -> Word {
        let after = |line: Line| Line {
            constant: self.effect.constant + line.at(self.grows),
            slope: self.effect.slope + line.slope,
        };
        let mut expiry = self.expiry.min(next.expiry - self.grows);
        // The later line is the steeper, so once it is below the earlier one it stays there.
        let mut low_and_high = |earlier: Line, later: Line| {
            let gap = later.at(size) - earlier.at(size);
            if gap <= 0 {
                return (later, earlier);
            }
            if let Some(sizes) = gap.checked_div(later.slope - earlier.slope) {
                expiry = expiry.min(size + sizes);
            }
            (earlier, later)
        };
        let lowest = low_and_high(self.lowest, after(next.lowest)).0;
        let highest = low_and_high(self.highest, after(next.highest)).1;
        Word { grows: self.grows + next.grows, effect: after(next.effect), lowest, highest, expiry }
    }

    fn applies(&self, size: i64, lead: i64) -> bool {
        (size <= self.expiry)
            & (lead + self.lowest.at(size) >= 0)
            & (lead + self.highest.at(size) < 0)
    }
}

/// Walks by a pair of words: the first while the lead is negative, the second while it is not.
///
/// Returns the next pair of Euclid's algorithm as soon as that would last
/// long enough to pay, or `None` when a word does not apply.
fn walk(pair: &[Word; 2], size: &mut i64, lead: &mut i64, most_wraps: i64) -> Option<[Word; 2]> {
    let [up, down] = pair;
    let (grows, wraps) = (up.grows + down.grows, up.effect.slope + down.effect.slope);
    // One use of a word moves the effects by about grows * wraps.
    let lasting = if wraps > most_wraps { FAR } else { LEAST_USES * grows * wraps };
    let (mut rise, mut fall) = (up.effect.at(*size), down.effect.at(*size));
    while pair[(*lead >= 0) as usize].applies(*size, *lead) {
        // The sign is as good as random, so choose by a mask and not by a branch.
        let below = *lead >> 63;
        *lead += fall + ((rise - fall) & below);
        *size += down.grows + ((up.grows - down.grows) & below);
        rise = up.effect.at(*size);
        fall = down.effect.at(*size);
        if rise.min(-fall) > lasting {
            let larger = if rise > -fall { 0 } else { 1 };
            let mut longer = *pair;
            longer[larger] = pair[larger].then(&pair[1 - larger], *size);
            return Some(longer);
        }
    }
    None
}

/// Grows the circle to `people`, at most [`MAX_SIZE`]. `step` must be at least 2.
pub(super) fn grow(place: Place, step: u64, people: u64) -> Place {
    let (mut size, people) = (place.size as i64, people as i64);
    let mut lead = place.seat as i64 - size;
    let line = |constant, slope| Line { constant, slope };
    // G expires at the goal, and so does every word that holds it.
    let grow = Word {
        grows: 1,
        effect: line(step as i64 - 1, 0),
        lowest: line(FAR, 0),
        highest: line(0, 0),
        expiry: people - 1,
    };
    let wrap = Word {
        grows: 0,
        effect: line(0, 1),
        lowest: line(0, 0),
        highest: line(-FAR, 0),
        expiry: FAR,
    };
    // A line's slope times a size stays below 2^58, and so does its constant, but for one step.
    let most_wraps = FAR / 8 / people;
    let mut pairs = vec![[grow, wrap]];
    while let Some(pair) = pairs.last() {
        match walk(pair, &mut size, &mut lead, most_wraps) {
            Some(longer) => pairs.push(longer),
            None => drop(pairs.pop()),
        }
    }
    Place { size: size as u64, seat: (size + lead) as u64 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random::Random;

    fn check(start: Place, step: u64, people: u64) {
        let seat = (start.size + 1..=people).fold(start.seat, |seat, size| (seat + step) % size);
        assert_eq!(grow(start, step, people), Place { size: people, seat }, "{:?} {}", start, step);
    }

    #[test]
    fn the_walk_equals_the_recurrence_on_every_small_game() {
        for people in 1..200 {
            (2..200).for_each(|step| check(Place { size: 1, seat: 0 }, step, people));
        }
    }

    #[test]
    fn the_walk_equals_the_recurrence_from_any_place() {
        let mut random = Random::new(7);
        for _ in 0..5000 {
            let size = random.spread(1, MAX_SIZE - 100_000);
            let step =
                2 + size / random.spread(1, 300) * random.spread(1, 300) + random.spread(0, 1000);
            let start = Place { size, seat: random.between(0, size - 1) };
            check(start, step, size + random.spread(0, 100_000));
        }
    }
}
