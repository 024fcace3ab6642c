use super::grow::grow;
use super::{MAX_PEOPLE, Place};

/// Who leaves last.
///
/// This is [`leaves_on`] the last turn, with its constraints and cost.
pub fn survivor(people: u64, step: u64) -> u64 {
    leaves_on(people, step, people)
}

/// Who leaves on `turn`, counted from 1.
///
/// Takes O(min(turn, step * log(people))) at worst, and far less while neither of `people` and
/// `step` nears the square of the other. Panics unless both are in `1..=MAX_PEOPLE` and `turn` is
/// in `1..=people`.
pub fn leaves_on(people: u64, step: u64, turn: u64) -> u64 {
    assert!(
        (1..=people).contains(&turn) && people <= MAX_PEOPLE && (1..=MAX_PEOPLE).contains(&step)
    );
    let size = people - turn + 1;
    grow(Place { size, seat: (step - 1) % size }, step, people).seat + 1
}

/// The greatest step for which [`leaves_on`] this `turn` is sure to take under a minute or so.
#[inline]
pub fn max_step(turn: u64) -> u64 {
    const MAX_TURN_OR_STEP: u64 = 1_000_000_000;
    if turn <= MAX_TURN_OR_STEP { MAX_PEOPLE } else { MAX_TURN_OR_STEP }
}
