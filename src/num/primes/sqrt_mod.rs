//! Square roots modulo a prime.
//!
//! Modulo 7, 2³ is 1, so 2⁴ is 2, and its root is 2². That works when the prime is 3 modulo 4. For
//! the others, find a t for which a t² - 4 is no square. The Lucas sequence 2, a t² - 2, ... then
//! has t times a root of a as its term (p - 1) / 4 (Müller's method).

use super::lucas::{self, jacobi};
use super::montgomery::Ring;
use crate::num::euclid::power;

/// After so many tries, it is worth asking whether the modulus is prime.
const SUSPICIOUS: u64 = 40;

/// The modular square root: the lesser x whose square is `value`, if there is one, in O(log prime).
///
/// That is its expected time. If `prime` is not prime, it gives a right answer or panics.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!((sqrt_mod(2, 7), sqrt_mod(3, 7)), (Some(3), None));
/// ```
#[doc(alias = "Tonelli-Shanks", alias = "Cipolla", alias = "modsqrt", alias = "quadratic residue")]
#[track_caller]
pub fn sqrt_mod(value: u64, prime: u64) -> Option<u64> {
    const COMPOSITE: &str = "the modulus must be prime";
    assert!(prime == 2 || prime % 2 == 1, "{}", COMPOSITE);
    let value = value % prime;
    if value < 2 || jacobi(value, prime) < 0 {
        return Some(value).filter(|&value| value < 2);
    }
    let ring = Ring::new(prime);
    let (square, two) = (ring.number(value), ring.plus(ring.one, ring.one));
    let root = if prime % 4 == 3 {
        power(ring.one, square, prime / 4 + 1, |&a, &b| ring.times(a, b))
    } else {
        // 2^64 is a square, so Montgomery's form makes no difference to which numbers are.
        let (mut t, mut scaled, mut step) = (1, square, square);
        while jacobi(ring.minus(scaled, ring.plus(two, two)), prime) >= 0 {
            assert!(t != SUSPICIOUS || super::is_prime(prime), "{}", COMPOSITE);
            step = ring.plus(step, ring.plus(square, square));
            scaled = ring.plus(scaled, step);
            t += 1;
        }
        let term = lucas::terms(ring, ring.minus(scaled, two), prime / 4)[0] as u128;
        let mut multiples = (0..t as u128).map(|count| term + count * prime as u128);
        multiples
            .find(|multiple| multiple % t as u128 == 0)
            .map_or(0, |multiple| (multiple / t as u128) as u64)
    };
    assert!(ring.square(root) == square, "{}", COMPOSITE);
    Some(ring.times(root, 1).min(prime - ring.times(root, 1)))
}
