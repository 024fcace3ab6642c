//! Probabilities in lowest terms.
//!
//! 160 of the 216 rolls of 3d6 is 20/27. The number of rolls has no primes but those of the faces,
//! so trying these few replaces a greatest common divisor of two huge numbers.

use super::{Pool, can_count, rolls};
use crate::num::Natural;

/// `ways` out of all the rolls of `pool`, as a numerator and a denominator with no common factor.
///
/// Takes O(digits^2) at worst. Panics unless [`can_count`].
pub fn lowest_terms(pool: &Pool, mut ways: Natural) -> (Natural, Natural) {
    assert!(can_count(pool), "too large to count");
    let mut total = rolls(pool);
    for &(_, faces) in &pool.groups {
        for prime in prime_factors(faces) {
            while ways.remainder(prime) == 0 && total.remainder(prime) == 0 {
                ways.divide(prime);
                total.divide(prime);
            }
        }
    }
    (ways, total)
}

fn prime_factors(mut number: u64) -> Vec<u64> {
    let (mut primes, mut trial) = (Vec::new(), 2);
    while trial * trial <= number {
        if number % trial == 0 {
            primes.push(trial);
            number /= trial;
        } else {
            trial += 1;
        }
    }
    primes.push(number);
    primes
}
