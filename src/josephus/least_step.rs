//! The least step that saves a given person.
//!
//! The survivor jumps about as the step grows, so steps are tried in turn: about n of them. A block
//! of steps grows its circles together. At size 3 the steps 4 5 6 7 move their seats by 1 2 0 1:
//! runs that rise by one, so there is no division, and the compiler makes vector code of them.

use super::{MAX_PEOPLE, survivor};

/// In a larger circle, jumping over laps beats visiting every size.
const MOST_IN_BLOCKS: u64 = 200_000;
/// So many seats stay in the first cache.
const LARGEST_BLOCK: u64 = 4096;

/// The least step, up to `most`, with which `person` survives.
///
/// Takes O(people) for each step tried, or the time of [`survivor`] if that is far less. Panics
/// unless `person` is in `1..=people`, and `people` and `most` are at most [`MAX_PEOPLE`].
///
/// ```
/// assert_eq!(ojkit::josephus::least_step(41, 31, 1000), Some(3));
/// assert_eq!(ojkit::josephus::least_step(41, 31, 2), None);
/// ```
#[track_caller]
pub fn least_step(people: u64, person: u64, most: u64) -> Option<u64> {
    assert!((1..=people).contains(&person), "person {} is not among {}", person, people);
    assert!(people.max(most) <= MAX_PEOPLE, "the people or the step are past MAX_PEOPLE");
    if people > MOST_IN_BLOCKS {
        return (1..=most).find(|&step| survivor(people, step) == person);
    }
    let mut first = 1;
    while first <= most {
        let count = (first + 31).min(LARGEST_BLOCK).min(most + 1 - first);
        let seats = survivors_seats(people as i32, first, count as usize);
        if let Some(index) = seats.iter().position(|&seat| seat as u64 + 1 == person) {
            return Some(first + index as u64);
        }
        first += count;
    }
    None
}

/// For `count` steps from `first` on.
fn survivors_seats(people: i32, first: u64, count: usize) -> Vec<i32> {
    let mut seats = vec![0; count];
    for size in 2..=people {
        let first_move = (first % size as u64) as i32;
        let (run, later) = seats.split_at_mut(count.min((size - first_move) as usize));
        advance(run, first_move, size);
        later.chunks_mut(size as usize).for_each(|run| advance(run, 0, size));
    }
    seats
}

fn advance(seats: &mut [i32], first_move: i32, size: i32) {
    for (seat, by) in seats.iter_mut().zip(first_move..size) {
        let over = *seat + by - size;
        *seat = if over < 0 { over + size } else { over };
    }
}
