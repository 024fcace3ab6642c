//! The Miller-Rabin and Baillie-PSW tests.
//!
//! Modulo a prime, a^(n-1) is 1, and 1 has no square roots but 1 and -1. Modulo 561 the powers 35,
//! 70, 140 and 280 of 2 are 263, 166, 67 and 1: 67 squares to 1, so 561 is no prime. It is known
//! from exhaustive search that every composite below 2^64 fails for one of Sinclair's seven bases,
//! and how far fewer bases will do. The same is known of base 2 together with a Lucas test, which
//! take half the time of the seven.

use super::montgomery::Ring;
use super::trial::{ODD_PRIMES, SETTLED};
use crate::num::euclid::power;

/// So many odd primes are tried on a large number before the test.
const TRIED_FIRST: usize = 12;

/// Deterministic Miller-Rabin or Baillie-PSW: whether `n` is prime, for certain, in O(log n).
///
/// ```
/// assert!(ojkit::num::is_prime(998_244_353) && !ojkit::num::is_prime(561));
/// ```
#[doc(alias = "Miller-Rabin", alias = "Baillie-PSW", alias = "primality", alias = "isPrime")]
pub fn is_prime(n: u64) -> bool {
    if n < 2 || n % 2 == 0 {
        return n == 2;
    } else if n < SETTLED {
        let mut divisors = ODD_PRIMES.iter().take_while(|odd| odd.prime * odd.prime <= n);
        return divisors.all(|odd| odd.quotient(n).is_none());
    } else if ODD_PRIMES[..TRIED_FIRST].iter().any(|odd| odd.quotient(n).is_some()) {
        return false;
    }
    let (ring, twos) = (Ring::new(n), (n - 1).trailing_zeros());
    let passes = |&base: &u64| {
        let first = power(ring.one, ring.number(base), n >> twos, |&a, &b| ring.times(a, b));
        let squares = std::iter::successors(Some(first), |&x| Some(ring.square(x)));
        first == ring.one || squares.take(twos as usize).any(|x| x == n - ring.one)
    };
    if n < 4_759_123_141 {
        return [2, 7, 61].iter().all(passes);
    }
    #[cfg(not(feature = "plain-primes"))]
    return passes(&2) && super::lucas::is_probable_prime(ring);
    #[cfg(feature = "plain-primes")]
    [2, 325, 9375, 28_178, 450_775, 9_780_504, 1_795_265_022].iter().all(passes)
}
