//! Chooses, for each stretch of sizes, the fastest way to grow the circle.

use super::{Place, laps, lattice, runs};

/// The same person's place when `people` remain, which must be at least `place.size`.
#[inline]
pub(super) fn grow(mut place: Place, step: u64, people: u64) -> Place {
    if let Some((first, last)) = lattice_stretch(place.size, step, people) {
        place = lattice::grow(grow_plainly(place, step, first), step, last);
    }
    grow_plainly(place, step, people)
}

#[inline]
fn grow_plainly(place: Place, step: u64, people: u64) -> Place {
    laps::grow(runs::grow(place, step, people.min(step)), step, people)
}

/// The first and last size, from `size` to `people`, over which the lattice walk is the fastest.
///
/// Its words are long only while neither the size nor the step nears the square of the other. The
/// factors are measured break-even points.
#[inline]
fn lattice_stretch(size: u64, step: u64, people: u64) -> Option<(u64, u64)> {
    // The walk stacks about one pair of words for each time that the one goes into the other.
    const MAX_RATIO: u64 = 1 << 16;
    if step < 100_000 {
        return None;
    }
    let first = size.max(96 * (step as f64).sqrt() as u64).max(step / MAX_RATIO);
    let last = people
        .min((step / 128).saturating_pow(2))
        .min(step.saturating_mul(MAX_RATIO))
        .min(lattice::MAX_SIZE);
    let plain_moves = last.saturating_sub(first) / (last / step + 1);
    let stack = (step / first).max(last / step);
    (plain_moves > 20_000 + 200 * stack).then(|| (first, last))
}
