//! Miller and Rabin's test.
//!
//! Modulo a prime, a^(n-1) is 1, and 1 has no square roots but 1 and -1. Modulo 561 the powers 35,
//! 70, 140 and 280 of 2 are 263, 166, 67 and 1: 67 squares to 1, so 561 is no prime. It is known
//! from exhaustive search that every composite below 2^64 fails for one of Sinclair's seven bases.

use super::montgomery::Ring;
use crate::num::euclid::power;

const BASES: [u64; 7] = [2, 325, 9375, 28_178, 450_775, 9_780_504, 1_795_265_022];
const SMALL_PRIMES: [u64; 8] = [2, 3, 5, 7, 11, 13, 17, 19];

/// Whether `n` is prime, for certain, in O(log n).
///
/// ```
/// assert!(ojkit::num::is_prime(998_244_353) && !ojkit::num::is_prime(561));
/// ```
pub fn is_prime(n: u64) -> bool {
    if let Some(&prime) = SMALL_PRIMES.iter().find(|&&prime| n % prime == 0) {
        return n == prime;
    } else if n < 23 * 23 {
        return n > 1;
    }
    let (ring, twos) = (Ring::new(n), (n - 1).trailing_zeros());
    BASES.iter().map(|&base| ring.number(base)).filter(|&base| base > 0).all(|base| {
        let first = power(ring.one, base, n >> twos, |&a, &b| ring.times(a, b));
        let squares = std::iter::successors(Some(first), |&x| Some(ring.square(x)));
        first == ring.one || squares.take(twos as usize).any(|x| x == n - ring.one)
    })
}
