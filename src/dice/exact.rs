//! Exact counts, each from those before it.
//!
//! Let q(t) count the rolls that are t above the least. A die of h faces has the polynomial
//! (1 - x^h) / (1 - x); the logarithmic derivative of the pool's product gives, for n dice,
//! t q(t) = n (q(t-1) + q(t-2) + ...) - the sum over the dice of h (q(t-h) + q(t-2h) + ...).
//! For 2d3, after 1 2 3 comes q(3) = (2 * 6 - 2 * 3 * 1) / 3 = 2. Each bracket is a running sum.

use std::ops::RangeInclusive;

use super::Pool;
use crate::num::Natural;

/// The most sums of a pool that is counted exactly.
pub const MAX_EXACT_SUMS: u64 = 5_000_001;
/// The limit on sums times digits times kinds of die, for exact counting.
pub const MAX_EXACT_WORK: u64 = 2_000_000_000;

/// Whether `pool` is within [`MAX_EXACT_SUMS`] and [`MAX_EXACT_WORK`].
pub fn can_count(pool: &Pool) -> bool {
    pool.sums as u64 <= MAX_EXACT_SUMS && work(pool) <= MAX_EXACT_WORK as f64
}

pub(super) fn work(pool: &Pool) -> f64 {
    let digits: f64 =
        pool.groups.iter().map(|&(count, faces)| count as f64 * (faces as f64).log10()).sum();
    pool.sums as f64 * digits.ceil() * pool.groups.len() as f64
}

/// The number of ways to roll each sum, from the least to the greatest.
///
/// Each takes O(digits) for each kind of die. Panics unless [`can_count`].
pub fn counts(pool: &Pool) -> impl Iterator<Item = Natural> + '_ {
    assert!(can_count(pool), "too large to count");
    match super::uniform::counts(pool) {
        Some(counts) => Box::new(counts) as Box<dyn Iterator<Item = Natural>>,
        None => Box::new(mixed_counts(pool)),
    }
}

fn mixed_counts(pool: &Pool) -> impl Iterator<Item = Natural> + '_ {
    debug_assert!(pool.sums as u64 + pool.dice() <= Natural::SMALL);
    let dice = pool.dice() as i64;
    let mut all_before = Natural::default();
    let ring = |&(_, faces): &(u64, u64)| vec![Natural::default(); faces as usize];
    let mut strided: Vec<Vec<Natural>> = pool.groups.iter().map(ring).collect();
    (0..pool.sums).map(move |t| {
        let weights = pool.groups.iter().map(|&(count, faces)| -((count * faces) as i64));
        let terms = weights.zip(strided.iter().map(|ring| &ring[t % ring.len()]));
        let mut ways = Natural::weighted_sum(std::iter::once((dice, &all_before)).chain(terms));
        match t {
            0 => ways = Natural::from(1),
            _ => ways.divide(t as u64),
        }
        all_before += &ways;
        for ring in &mut strided {
            let slot = t % ring.len();
            ring[slot] += &ways;
        }
        ways
    })
}

/// The number of rolls whose sum is in `sums`, which may reach outside the possible ones.
///
/// It has the cost and constraints of [`counts`].
pub fn ways_between(pool: &Pool, sums: RangeInclusive<i64>) -> Natural {
    // The counts are symmetric, so the rolls below each cut are counted from the nearer end.
    let offsets = pool.offsets(sums);
    let cuts = [offsets.start, offsets.end];
    let nearer = cuts.map(|cut| cut.min(pool.sums - cut));
    let mut below = [Natural::default(), Natural::default()];
    for (offset, ways) in counts(pool).take(nearer[0].max(nearer[1])).enumerate() {
        (0..2).filter(|&end| offset < nearer[end]).for_each(|end| below[end] += &ways);
    }
    for end in (0..2).filter(|&end| nearer[end] < cuts[end]) {
        let above = std::mem::replace(&mut below[end], rolls(pool));
        below[end] -= &above;
    }
    let [lower, mut ways] = below;
    ways -= &lower;
    ways
}

/// The number of all rolls, in O(digits^2).
pub fn rolls(pool: &Pool) -> Natural {
    let (mut total, mut factor) = (Natural::from(1), 1u64);
    for &(count, faces) in &pool.groups {
        for _ in 0..count {
            if factor.checked_mul(faces).is_none() {
                total.multiply(std::mem::replace(&mut factor, 1));
            }
            factor *= faces;
        }
    }
    total.multiply(factor);
    total
}
