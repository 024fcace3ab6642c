//! The turn on which a person leaves.
//!
//! Follow the person's seat, counted from whoever says "1". With step 3, seat 7 becomes 4 and then
//! 1 as two people before it leave: one division makes the whole lap. Then the count wraps, and
//! either lands on the seat or passes it.

use super::MAX_PEOPLE;

/// The turn, counted from 1, on which `person` leaves.
///
/// Takes O(min(people, step * log(people))). Panics unless `people` and `step` are in
/// `1..=MAX_PEOPLE` and `person` is in `1..=people`.
pub fn turn_of(people: u64, step: u64, person: u64) -> u64 {
    assert!(
        (1..=people).contains(&person) && people <= MAX_PEOPLE && (1..=MAX_PEOPLE).contains(&step)
    );
    let (mut size, mut seat) = (people, person - 1);
    loop {
        if seat >= step {
            size -= seat / step;
            seat %= step;
        }
        let leaver = if step <= size { step - 1 } else { (step - 1) % size };
        if seat == leaver {
            return people - size + 1;
        }
        seat = seat + if seat < leaver { size } else { 0 } - leaver - 1;
        size -= 1;
    }
}
