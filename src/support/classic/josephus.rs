//! The Josephus circle, four ways. People are numbered from 1, and `first` says "1".
//!
//! With 5 people and step 3 they leave as 3 1 5 2 4. After 3 has gone, what is left is the game
//! for 4 people, begun at person 4; its survivor is the first of them, which is person 4. The first
//! two methods act the game out, and the last two use that likeness.

/// The order of leaving, by ticking people off in an array and counting round it one by one.
///
/// Takes O(people * min(people, step) * log(people)).
pub fn order_by_array(people: usize, step: u64, first: usize) -> Vec<usize> {
    let mut present = vec![true; people];
    let mut order = Vec::with_capacity(people);
    let mut seat = first - 1;
    for remaining in (1..=people).rev() {
        let mut count = count_within_one_lap(step, remaining);
        loop {
            if present[seat] {
                count -= 1;
                if count == 0 {
                    break;
                }
            }
            seat = (seat + 1) % people;
        }
        present[seat] = false;
        order.push(seat + 1);
    }
    order
}

/// The order of leaving, by walking a linked ring and unlinking each leaver.
///
/// Takes O(people * min(people, step)): unlike the array, it never passes an empty seat.
pub fn order_by_list(people: usize, step: u64, first: usize) -> Vec<usize> {
    let mut next: Vec<usize> = (0..people).map(|seat| (seat + 1) % people).collect();
    let mut order = Vec::with_capacity(people);
    // Unlinking needs the seat before the leaver, so stay one behind.
    let mut before = (first + people - 2) % people;
    for remaining in (1..=people).rev() {
        for _ in 1..count_within_one_lap(step, remaining) {
            before = next[before];
        }
        let leaver = next[before];
        next[before] = next[leaver];
        order.push(leaver + 1);
    }
    order
}

/// Whole laps change nothing. This is not `step % remaining`, which is 0 after exactly one lap.
fn count_within_one_lap(step: u64, remaining: usize) -> u64 {
    (step - 1) % remaining as u64 + 1
}

/// The survivor, from the survivor of one person fewer.
///
/// Takes O(people), and as many stack frames.
pub fn survivor_by_recursion(people: u64, step: u64, first: u64) -> u64 {
    /// Seats count from 0 at whoever says "1". The smaller game begins `step` seats further on.
    fn seat(people: u64, step: u64) -> u64 {
        if people == 1 { 0 } else { (seat(people - 1, step) + step) % people }
    }
    (seat(people, step) + first - 1) % people + 1
}

/// The survivor, by the same recurrence from the bottom up.
///
/// Takes O(people), and no stack.
pub fn survivor_by_loop(people: u64, step: u64, first: u64) -> u64 {
    let mut seat = 0;
    for size in 2..=people {
        seat = (seat + step) % size;
    }
    (seat + first - 1) % people + 1
}
