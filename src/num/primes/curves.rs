//! Lenstra's method of elliptic curves.
//!
//! Modulo a prime p, a curve has about p points, and that multiple of any point is the zero, whose
//! z is 0. If the number is, say, 1008 = 16 * 9 * 7, it divides the product of all small prime powers.
//! So multiply a point by that product modulo n, and gcd(z, n) is p. One larger prime is allowed
//! for too: it is some 210i + j or 210i - j, and then the points 210i and j have the same x. Each
//! curve has its own number of points, so a few curves find a factor of 30 bits.

use super::is_prime;
use super::montgomery::Ring;
use crate::num::gcd;

const CURVES: u64 = 100;
/// The bound on the small prime powers.
const SMOOTH: u64 = 200;
const GIANT_STEP: u64 = 210;
const GIANT_STEPS: usize = 36;

/// x and z, of which x / z is the coordinate. A point and its negative are alike.
type Point = (u64, u64);

/// Montgomery's curve y^2 = x^3 + Ax^2 + x, as the fraction (A + 2) / 4.
struct Curve {
    ring: Ring,
    above: u64,
    below: u64,
}

/// Nearly always found if the modulus has two different prime factors of more than 16 bits.
pub(super) fn proper_divisor(ring: Ring) -> Option<u64> {
    let mut multipliers = vec![1u64];
    for prime in (2..SMOOTH).filter(|&number| is_prime(number)) {
        let mut power = prime;
        while power * prime <= SMOOTH {
            power *= prime;
        }
        match multipliers.last_mut() {
            Some(last) if last.checked_mul(power).is_some() => *last *= power,
            _ => multipliers.push(power),
        }
    }
    let mut divisors = (6..6 + CURVES).map(|seed| {
        let (curve, start) = Curve::new(ring, seed);
        let point = multipliers.iter().fold(start, |point, &times| curve.multiple(point, times));
        match gcd(point.1, ring.modulus) {
            1 => gcd(curve.one_more_prime(point), ring.modulus),
            divisor => divisor,
        }
    });
    divisors.find(|&divisor| divisor > 1 && divisor < ring.modulus)
}

impl Curve {
    /// Suyama's curve and point for `seed`. Its number of points is a multiple of 12.
    fn new(ring: Ring, seed: u64) -> (Curve, Point) {
        let (u, v) = (seed * seed - 5, 4 * seed);
        let cube = |x: u64| ring.times(ring.square(x), x);
        let above =
            ring.times(cube(ring.minus(ring.number(v), ring.number(u))), ring.number(3 * u + v));
        let start = (cube(ring.number(u)), cube(ring.number(v)));
        (Curve { ring, above, below: ring.times(start.0, ring.number(16 * v)) }, start)
    }

    #[inline(always)]
    fn double(&self, (x, z): Point) -> Point {
        let ring = self.ring;
        let (sum, gap) = (ring.square(ring.plus(x, z)), ring.square(ring.minus(x, z)));
        let (cross, gap) = (ring.minus(sum, gap), ring.times(gap, self.below));
        (ring.times(sum, gap), ring.times(cross, ring.plus(gap, ring.times(cross, self.above))))
    }

    /// p + q, from p - q.
    #[inline(always)]
    fn sum(&self, p: Point, q: Point, difference: Point) -> Point {
        let ring = self.ring;
        let a = ring.times(ring.minus(p.0, p.1), ring.plus(q.0, q.1));
        let b = ring.times(ring.plus(p.0, p.1), ring.minus(q.0, q.1));
        let (x, z) = (ring.square(ring.plus(a, b)), ring.square(ring.minus(a, b)));
        (ring.times(x, difference.1), ring.times(z, difference.0))
    }

    /// Keeps two neighbouring multiples, so that their difference is always known.
    fn multiple(&self, point: Point, times: u64) -> Point {
        let mut pair = [point, self.double(point)];
        for bit in (0..63 - times.leading_zeros()).rev() {
            let doubled = (times >> bit & 1) as usize;
            pair[1 - doubled] = self.sum(pair[0], pair[1], point);
            pair[doubled] = self.double(pair[doubled]);
        }
        pair[0]
    }

    /// A product that shares with the modulus each factor for which `point` has a small prime order.
    fn one_more_prime(&self, point: Point) -> u64 {
        let (ring, twice, mut babies) = (self.ring, self.double(point), Vec::new());
        let (mut before, mut baby) = (point, point);
        for odd in (1..GIANT_STEP / 2).step_by(2) {
            if odd % 3 > 0 && odd % 5 > 0 && odd % 7 > 0 {
                babies.push((baby, ring.times(baby.0, baby.1)));
            }
            let next = self.sum(baby, twice, before);
            before = std::mem::replace(&mut baby, next);
        }
        let step = self.double(baby);
        let (mut giant, mut next, mut products) = (step, self.double(step), [ring.one; 2]);
        for _ in 0..GIANT_STEPS {
            let own = ring.times(giant.0, giant.1);
            for &((x, z), other) in &babies {
                // The two cross products' difference, with one multiplication.
                let mixed = ring.times(ring.minus(giant.0, x), ring.plus(giant.1, z));
                products = [
                    products[1],
                    ring.times(products[0], ring.plus(ring.minus(mixed, own), other)),
                ];
            }
            let after = self.sum(next, step, giant);
            giant = std::mem::replace(&mut next, after);
        }
        ring.times(products[0], products[1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random::Random;

    /// Rho would hide a fault here, and only be slow.
    #[test]
    fn the_curves_alone_split_two_large_primes() {
        let mut random = Random::new(1);
        let mut prime =
            || (random.between(1 << 28, (1 << 32) - 99)..).find(|&n| is_prime(n)).unwrap();
        for _ in 0..200 {
            let (p, q) = (prime(), prime());
            let divisor = proper_divisor(Ring::new(p * q));
            assert!(divisor == Some(p) || divisor == Some(q), "{} {}", p, q);
        }
    }
}
