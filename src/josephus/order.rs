//! The whole order of leaving.
//!
//! With 5 people and step 3, the leavers' ranks among those who remain are 2, 0, 2, 0, 0: each is
//! (rank + step - 1) % remaining, whoever is left. So work out a batch of ranks first, then let a
//! ranked set turn them into people: 3 1 5 2 4.

use crate::collections::RankedSet;

/// Everyone, in the order they leave, in O(log people) each and about `people / 6` bytes.
pub struct Order {
    people: u32,
    left: u32,
    method: Method,
}

enum Method {
    Tree {
        set: RankedSet,
        skip: u64,
        rank: u32,
    },
    /// Step 2. Each lap's leavers are evenly spaced; see [`super::every_second`].
    Laps {
        next: u32,
        stride: u32,
    },
}

impl Order {
    /// The most people.
    pub const MAX_PEOPLE: u32 = 100_000_000;

    /// Panics if `people` is above [`MAX_PEOPLE`](Self::MAX_PEOPLE) or `step` is 0.
    pub fn new(people: u32, step: u64) -> Order {
        assert!(people <= Order::MAX_PEOPLE && step > 0);
        let method = match step {
            2 => Method::Laps { next: 2, stride: 2 },
            _ => Method::Tree { set: RankedSet::full(people), skip: step - 1, rank: 0 },
        };
        Order { people, left: people, method }
    }

    /// Stores the next leavers at the front of `batch` and returns how many, 0 at the end.
    ///
    /// A batch of some hundreds is several times faster than iterating.
    pub fn fill(&mut self, batch: &mut [u32]) -> usize {
        let count = batch.len().min(self.left as usize);
        let batch = &mut batch[..count];
        match &mut self.method {
            Method::Tree { set, skip, rank } => {
                fill_ranks(batch, self.left, *skip, rank);
                set.remove_batch(batch);
                batch.iter_mut().for_each(|seat| *seat += 1);
            }
            Method::Laps { next, stride } => fill_laps(batch, self.people, next, stride),
        }
        self.left -= count as u32;
        count
    }
}

impl Iterator for Order {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        let mut person = [0];
        (self.fill(&mut person) > 0).then(|| person[0])
    }
}

fn fill_ranks(mut ranks: &mut [u32], mut left: u32, skip: u64, last_rank: &mut u32) {
    let mut rank = *last_rank;
    while !ranks.is_empty() {
        // While the quotient stays the same, the remainder grows by it as the circle shrinks.
        let (quotient, mut remainder) = (skip / left as u64, (skip % left as u64) as u32);
        let run = if quotient > left as u64 / 8 {
            1
        } else {
            (left - 1 - remainder) / (quotient as u32 + 1) + 1
        };
        let length = ranks.len().min(run as usize);
        let (now, later) = ranks.split_at_mut(length);
        for slot in now {
            rank = (rank + remainder).min(rank.wrapping_add(remainder.wrapping_sub(left)));
            *slot = rank;
            remainder = remainder.wrapping_add(quotient as u32);
            left -= 1;
        }
        ranks = later;
    }
    *last_rank = rank;
}

fn fill_laps(mut batch: &mut [u32], people: u32, next: &mut u32, stride: &mut u32) {
    while !batch.is_empty() {
        while *next > people {
            *next = 2 * (*next - people) - 1;
            *stride *= 2;
        }
        let length = batch.len().min(((people - *next) / *stride + 1) as usize);
        let (now, later) = batch.split_at_mut(length);
        for slot in now {
            *slot = *next;
            *next += *stride;
        }
        batch = later;
    }
}
