//! Counts modulo a number.
//!
//! This is the recurrence derived in `exact`. Its division by t becomes a product with the inverse:
//! modulo 7, 3 q(3) = 6 gives q(3) = 6 * 5 = 2. The second half of the counts mirrors the first.

use super::Pool;
use crate::num::mul_mod;

/// From this many kinds of die, a transform is quicker where the modulus allows one.
const MANY_SIZES: usize = 80;

/// The limit on sums times kinds of die, for [`counts_modulo_prime`].
pub const MAX_MODULAR_WORK: u64 = 4_000_000_000;

/// The number of ways to roll each sum, from the least to the greatest, modulo `modulus`.
///
/// The modulus need not be prime, but a prime above the number of sums always works; for any other,
/// [`counts`](super::counts) can be reduced.
///
/// Takes O(sums) for each kind of die. It is `None` past [`MAX_MODULAR_WORK`], or if `modulus` has
/// a prime factor below half the number of sums. Panics unless `modulus` is in `1..2^63`.
pub fn counts_modulo_prime(pool: &Pool, modulus: u64) -> Option<Vec<u64>> {
    assert!((1..1 << 63).contains(&modulus));
    if pool.sums as u64 * pool.groups.len() as u64 > MAX_MODULAR_WORK {
        return None;
    }
    let half = (pool.sums + 1) / 2;
    // modulus = k t + r makes 1/t = -k/r, and r is smaller than t.
    let mut inverses = vec![0, 1];
    for t in 2..half as u64 {
        let rest = Some(modulus % t).filter(|&rest| rest > 0)?;
        inverses.push(mul_mod(modulus - modulus / t, inverses[rest as usize], modulus));
    }
    let mut counts = if modulus == super::many_sizes::PRIME && pool.groups.len() >= MANY_SIZES {
        super::many_sizes::first_counts(pool, &inverses[..half])?
    } else {
        first_counts(pool, &inverses[..half], modulus)
    };
    counts.extend_from_within(..pool.sums - half);
    counts[half..].reverse();
    Some(counts)
}

fn first_counts(pool: &Pool, inverses: &[u64], modulus: u64) -> Vec<u64> {
    let plus = |a: u64, b: u64| (a + b).min((a + b).wrapping_sub(modulus));
    let ring = |&(count, faces): &(u64, u64)| (count * faces, vec![0; faces as usize], 0);
    let mut strided: Vec<(u64, Vec<u64>, usize)> = pool.groups.iter().map(ring).collect();
    let (mut counts, mut all_before, dice) = (vec![1 % modulus], 0, pool.dice() as u128);
    for (t, &inverse) in inverses.iter().enumerate().skip(1) {
        let last = counts[t - 1];
        all_before = plus(all_before, last);
        let mut total = dice * all_before as u128;
        for (weight, ring, at) in &mut strided {
            ring[*at] = plus(ring[*at], last);
            *at = if *at + 1 == ring.len() { 0 } else { *at + 1 };
            total += *weight as u128 * (modulus - ring[*at]) as u128;
        }
        counts.push(mul_mod((total % modulus as u128) as u64, inverse, modulus));
    }
    counts
}
