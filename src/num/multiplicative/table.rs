//! The linear sieve.
//!
//! 12 is made once, as its least prime, 2, times 6. If that prime is in the other factor too, 12 is
//! split into 4 and 3 instead, which share nothing, so a multiplicative function is their product.

use std::ops::Mul;

use crate::collections::bounds;

/// A multiplicative function at each of `0..=limit`, from its value `at_power(prime, exponent)`.
///
/// It is `one` at 1, and so at 0. Takes O(limit). Panics unless `limit` is below 2^31.
///
/// ```
/// # use ojkit::contest::*;
/// let divisor_counts = multiplicative_table(6, 1, |_prime, exponent| exponent + 1);
/// assert_eq!(divisor_counts[1..], [1, 2, 2, 3, 2, 4]);
/// ```
#[doc(alias = "linear sieve", alias = "Euler sieve")]
#[track_caller]
pub fn multiplicative_table<T: Copy + Mul<Output = T>>(
    limit: usize,
    one: T,
    mut at_power: impl FnMut(u64, u32) -> T,
) -> Vec<T> {
    let mut values = vec![one; bounds::compact(limit) + 1];
    // Each number without its least prime's power. It is 0 until the number has been made.
    let (mut rests, mut primes) = (vec![0u32; limit + 1], Vec::new());
    for number in 2..limit + 1 {
        if rests[number] == 0 {
            let powers = std::iter::successors(Some(number), |power| power.checked_mul(number));
            for (power, exponent) in powers.take_while(|&power| power <= limit).zip(1..) {
                values[power] = at_power(number as u64, exponent);
            }
            rests[number] = 1;
            primes.push(number as u32);
        } else if rests[number] > 1 {
            let rest = rests[number];
            values[number] = values[rest as usize] * values[(number as u32 / rest) as usize];
        }
        for &prime in
            primes.iter().take_while(|&&prime| prime as u64 * number as u64 <= limit as u64)
        {
            let is_least = number as u32 % prime == 0;
            rests[number * prime as usize] = if is_least { rests[number] } else { number as u32 };
            if is_least {
                break;
            }
        }
    }
    values
}

/// Euler's totient (phi) at each of `0..=limit`, with 0 at 0, in O(limit).
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(totient_table(6), [0, 1, 1, 2, 2, 4, 2]);
/// ```
#[doc(alias = "phi sieve")]
#[track_caller]
pub fn totient_table(limit: usize) -> Vec<u32> {
    let at_power = |prime: u64, exponent| (prime.pow(exponent - 1) * (prime - 1)) as u32;
    let mut totients = multiplicative_table(limit, 1, at_power);
    totients[0] = 0;
    totients
}

/// The Möbius function (mu) at each of `0..=limit`, with 0 at 0, in O(limit).
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(mobius_table(6), [0, 1, -1, -1, 0, -1, 1]);
/// ```
#[doc(alias = "mu sieve", alias = "moebius")]
#[track_caller]
pub fn mobius_table(limit: usize) -> Vec<i32> {
    let mut signs = multiplicative_table(limit, 1, |_, exponent| -((exponent == 1) as i32));
    signs[0] = 0;
    signs
}
