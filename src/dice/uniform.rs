//! Exact counts for dice that are all alike.
//!
//! With n dice of s faces, the running sums of the general recurrence cancel between neighbouring
//! terms, and three earlier counts are enough:
//!
//! t q(t) = (t - 1 + n) q(t-1) + (t - s - n s) q(t-s) + (n (s - 1) - t + 1 + s) q(t-s-1).
//!
//! For 2d3, after 1 2 3 comes q(3) = (4 * 3 - 6 * 1) / 3 = 2.

use std::collections::VecDeque;

use super::Pool;
use crate::num::Natural;

/// The counts, or `None` if the dice differ, have weights that are too large, or are coins, whose
/// q(2) is not the triangular number that the start below assumes.
pub(super) fn counts(pool: &Pool) -> Option<impl Iterator<Item = Natural>> {
    let (dice, faces) = match pool.groups[..] {
        [(dice, faces)] if faces > 2 && 2 * (dice + 1) * (faces + 1) <= Natural::EXACT_SMALL => {
            (dice as i64, faces as i64)
        }
        _ => return None,
    };
    // q(t-s-1) to q(t-2), and q(t-1).
    let (mut earlier, mut latest) =
        (VecDeque::from(vec![Natural::default(); faces as usize]), Natural::default());
    Some((0..pool.sums as i64).map(move |t| {
        let weights = [dice * (faces - 1) - t + 1 + faces, t - faces - dice * faces, t - 1 + dice];
        // The oldest count is needed for the last time, so the new one takes its memory.
        let mut ways = earlier.pop_front().unwrap_or_default();
        match t {
            0..=2 => ways = Natural::from([1, dice, dice * (dice + 1) / 2][t as usize] as u64),
            _ => ways.exact_quotient(weights, [&mut earlier[0], &mut latest], t),
        }
        earlier.push_back(std::mem::replace(&mut latest, ways));
        latest.clone()
    }))
}
