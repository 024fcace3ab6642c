//! The Jacobi symbol, and Lucas sequences.
//!
//! If x + 1/x is 3, the sums x^k + 1/x^k are 2, 3, 7, 18: each is 3 times the last, less the one
//! before. Modulo a prime p in which 3² - 4 is no square, x lies in the field of p² numbers, and
//! x^(p+1) is 1. So these sums stand in for powers there, and give a test that is unlike Fermat's.

use super::montgomery::Ring;

/// The terms at `index` and after it of 2, `first`, and `first` times the last less the one before.
pub(super) fn terms(ring: Ring, first: u64, index: u64) -> [u64; 2] {
    let two = ring.plus(ring.one, ring.one);
    let mut pair = [two, first];
    for bit in (0..64 - index.leading_zeros()).rev() {
        let side = (index >> bit & 1) as usize;
        let (between, doubled) = (ring.times(pair[0], pair[1]), ring.square(pair[side]));
        pair[side] = ring.minus(doubled, two);
        pair[1 - side] = ring.minus(between, first);
    }
    pair
}

/// The Jacobi symbol, by the binary gcd. `modulus` is odd.
pub(super) fn jacobi(mut value: u64, mut modulus: u64) -> i64 {
    // Only its second bit counts.
    let mut signs = 0;
    while value != 0 {
        let twos = value.trailing_zeros() as u64;
        value >>= twos;
        // A factor of 2 turns the sign if the modulus is 3 or 5 modulo 8, and a swap if both are 3 modulo 4.
        signs ^= twos << 1 & (modulus ^ modulus >> 1);
        signs ^= (value & modulus) * (value < modulus) as u64;
        let lesser = value.min(modulus);
        value = value.max(modulus) - lesser;
        modulus = lesser;
    }
    if modulus == 1 { 1 - (signs & 2) as i64 } else { 0 }
}

/// The extra strong Lucas test, with Baillie's choice of sequence. Every prime above 5 passes.
#[cfg(not(feature = "plain-primes"))]
pub(super) fn is_probable_prime(ring: Ring) -> bool {
    let (n, two) = (ring.modulus, ring.plus(ring.one, ring.one));
    // Modulo a square, the search for a number that is none would not end.
    if crate::num::square_root(n).pow(2) == n {
        return false;
    }
    let mut symbols = (3..).map(|first| (first, jacobi(first * first - 4, n)));
    let first = match symbols.find(|&(_, symbol)| symbol < 1) {
        Some((first, -1)) => ring.number(first),
        _ => return false,
    };
    let (half, doublings) = (n / 2 + 1, (n / 2 + 1).trailing_zeros());
    let [term, next] = terms(ring, first, half >> doublings);
    let doubled = std::iter::successors(Some(term), |&x| Some(ring.minus(ring.square(x), two)));
    // Either that power of x is 1 or -1, or squaring it comes to a root of -1.
    [term, next] == [two, first]
        || [term, next] == [n - two, ring.minus(0, first)]
        || doubled.take(doublings as usize).any(|x| x == 0)
}

#[cfg(all(test, not(feature = "plain-primes")))]
mod tests {
    use super::*;

    /// The expected composites are OEIS A217719.
    #[test]
    fn the_primes_pass_with_only_the_known_pseudoprimes() {
        let is_prime = |n: u64| (2..n).take_while(|d| d * d <= n).all(|d| !n.is_multiple_of(d));
        let odd = (7..40_000).step_by(2);
        let wrong = odd.filter(|&n| is_probable_prime(Ring::new(n)) != is_prime(n));
        assert!(wrong.eq([989, 3239, 5777, 10_877, 27_971, 29_681, 30_739, 31_631, 39_059]));
    }
}
