//! Counts modulo a number.
//!
//! Let q(t) count the rolls that are t above the least. For n dice, t q(t) is n (q(t-1) + q(t-2) +
//! ...) less, for each die of h faces, h (q(t-h) + q(t-2h) + ...): for 2d3, 3 q(3) = 2 * 6 - 6 * 1.
//! Dividing by t needs its inverse. The second half of the counts mirrors the first.
//!
//! A die's term in that sum stands for a factor 1 - x^h. For a rare size it is quicker to leave
//! the term out and apply the factor afterwards, as one pass of subtractions.

use super::Pool;

/// Sizes with at most this many dice are rare, if counts fit the 32-bit lanes that make passes quick.
const RARE: u64 = 12;

/// The limit on sums times sizes of die, for [`counts_modulo`].
pub const MAX_MODULAR_WORK: u64 = 4_000_000_000;

/// The number of ways to roll each sum, from the least to the greatest, modulo `modulus`.
///
/// Takes O(sums) for each size of die. It is `None` past [`MAX_MODULAR_WORK`], or if `modulus` has
/// a prime factor below half the number of sums. Panics unless `modulus` is in `1..2^63`.
pub fn counts_modulo(pool: &Pool, modulus: u64) -> Option<Vec<u64>> {
    assert!((1..1 << 63).contains(&modulus));
    if pool.sums as u64 * pool.groups.len() as u64 > MAX_MODULAR_WORK {
        return None;
    }
    let half = (pool.sums + 1) / 2;
    let times = |a: u64, b: u64| (a as u128 * b as u128 % modulus as u128) as u64;
    let plus = |a: u64, b: u64| (a + b).min((a + b).wrapping_sub(modulus));
    // modulus = k t + r makes 1/t = -k/r, and r is smaller than t.
    let mut inverses = vec![0, 1];
    for t in 2..half as u64 {
        let rest = Some(modulus % t).filter(|&rest| rest > 0)?;
        inverses.push(times(modulus - modulus / t, inverses[rest as usize]));
    }
    let (rare, common): (Vec<_>, Vec<_>) =
        pool.groups.iter().partition(|group| group.0 <= RARE && modulus < 1 << 31);
    let ring = |&(count, faces): &(u64, u64)| (count * faces, vec![0; faces as usize], 0);
    let mut strided: Vec<(u64, Vec<u64>, usize)> = common.iter().map(ring).collect();
    let (mut counts, mut all_before, dice) = (vec![1 % modulus], 0, pool.dice() as u128);
    for t in 1..half {
        let (last, mut less) = (counts[t - 1], 0);
        all_before = plus(all_before, last);
        for (weight, ring, at) in &mut strided {
            ring[*at] = plus(ring[*at], last);
            *at = if *at + 1 == ring.len() { 0 } else { *at + 1 };
            less += *weight as u128 * (modulus - ring[*at]) as u128;
        }
        counts.push(times(
            ((dice * all_before as u128 + less) % modulus as u128) as u64,
            inverses[t],
        ));
    }
    if !rare.is_empty() {
        let mut narrow: Vec<i32> = counts.iter().map(|&count| count as i32).collect();
        for (count, faces) in rare {
            (0..count).for_each(|_| subtract_shifted(&mut narrow, faces as usize, modulus as i32));
        }
        counts = narrow.into_iter().map(|count| count as u64).collect();
    }
    counts.extend_from_within(..pool.sums - half);
    counts[half..].reverse();
    Some(counts)
}

fn subtract_shifted(counts: &mut [i32], shift: usize, modulus: i32) {
    for start in (1..=(counts.len() - 1) / shift).rev().map(|block| block * shift) {
        let (before, from) = counts.split_at_mut(start);
        for (count, earlier) in from.iter_mut().zip(&before[start - shift..]) {
            let difference = *count - earlier;
            *count = difference + (modulus & difference >> 31);
        }
    }
}
