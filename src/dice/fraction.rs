//! Probabilities in lowest terms.
//!
//! 160 of the 216 rolls of 3d6 is 20/27. The number of rolls has no primes but those of the faces,
//! so remainders by a power of 6 that fills a word find what the two share, many factors at a time.
//! That replaces a greatest common divisor of two huge numbers.

use super::{Pool, can_count, rolls};
use crate::num::{Natural, gcd};

/// `ways` out of all the rolls of `pool`, as a numerator and a denominator with no common factor.
///
/// Takes O(digits^2) at worst. Panics unless [`can_count`].
pub fn lowest_terms(pool: &Pool, ways: Natural) -> (Natural, Natural) {
    assert!(can_count(pool), "too large to count");
    reduced(ways, rolls(pool), pool.groups.iter().map(|group| group.1))
}

/// Every prime of `total` divides one of `bases`.
pub(super) fn reduced(
    mut ways: Natural,
    mut total: Natural,
    bases: impl Iterator<Item = u64>,
) -> (Natural, Natural) {
    for base in bases.filter(|&base| base > 1) {
        let powers = std::iter::successors(Some(base), |power| power.checked_mul(base));
        let power = powers.last().unwrap_or(base);
        loop {
            let common = gcd(gcd(ways.remainder(power), total.remainder(power)), power);
            if common == 1 {
                break;
            }
            ways = ways.over(common);
            total = total.over(common);
        }
    }
    (ways, total)
}
