//! The game with step 2, in closed form.
//!
//! Of 7 people, 2 4 6 leave and 1 3 5 7 remain; then 1 5 leave and 3 7 remain. Those who remain,
//! and those who leave in a lap, are always evenly spaced.
//!
//! For a single turn, count on without starting over: the leaver says 2 * turn. Whoever says x above
//! n said 2 * (x - n) - 1 a lap earlier, which doubles the distance from x to the `end`, 2n + 1. So
//! double that distance until x is at most n.

use super::MAX_PEOPLE;

/// Who leaves last.
///
/// Takes O(1). Panics unless `people` is in `1..=MAX_PEOPLE`.
pub fn survivor(people: u64) -> u64 {
    leaves_on(people, people)
}

/// Who leaves on `turn`, counted from 1.
///
/// Takes O(1). Panics unless `turn` is in `1..=people` and `people` is at most [`MAX_PEOPLE`].
///
/// ```
/// assert_eq!(ojkit::josephus::every_second::leaves_on(7, 4), 1);
/// ```
pub fn leaves_on(people: u64, turn: u64) -> u64 {
    assert!((1..=people).contains(&turn) && people <= MAX_PEOPLE);
    let end = 2 * people + 1;
    let distance = end - 2 * turn;
    let doubled = distance << distance.leading_zeros().saturating_sub(people.leading_zeros());
    end - if doubled > people { doubled } else { 2 * doubled }
}

/// Everyone, in the order they leave.
///
/// Takes O(1) a person, and has the constraints of [`leaves_on`].
pub fn order(people: u64) -> impl Iterator<Item = u64> {
    (1..people + 1).map(move |turn| leaves_on(people, turn))
}
