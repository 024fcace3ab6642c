//! Binomial coefficients of huge numbers, under a small modulus.
//!
//! Modulo 9, 10! is 1 2 4 5 7 8 10, which repeats every 9 numbers, times 3 6 9, which is 3³ times 3!.
//! So a factorial is a power of the prime, and a table's entry for each digit. In a binomial the
//! power is the number of carries. The Chinese remainder theorem then joins the prime powers.

use std::fmt;

use crate::num::divisor::Divisor;
use crate::num::euclid::not_zero;
use crate::num::inverse_mod;

/// A number, and how to divide by it.
#[derive(Clone, Copy)]
struct Base(u64, Divisor);

#[derive(Clone)]
struct PrimePower {
    prime: Base,
    power: Base,
    exponent: u64,
    /// The product of the numbers up to each that the prime does not divide, and its inverse.
    products: Vec<(u32, u32)>,
    /// It is 1 modulo this power, and 0 modulo the others.
    weight: u64,
}

/// nCr for huge n under any small modulus, by Lucas's theorem and its extension to prime powers.
///
/// ```
/// # use ojkit::contest::*;
/// let last_digits = LucasBinomials::new(100);
/// assert_eq!((last_digits.choose(10, 5), last_digits.choose(1_000_000_000_005, 2)), (52, 10));
/// ```
#[doc(alias = "Lucas", alias = "exLucas", alias = "nCr", alias = "Granville")]
#[derive(Clone)]
pub struct LucasBinomials {
    parts: Vec<PrimePower>,
    modulus: u64,
}

impl LucasBinomials {
    /// Takes O(the sum of the prime powers of `modulus`). Panics if it is 0, or one is above 2^26.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(LucasBinomials::new(1).choose(0, 0), 0);
    /// ```
    #[track_caller]
    pub fn new(modulus: u32) -> LucasBinomials {
        let (modulus, mut parts) = (not_zero(modulus.into()), Vec::new());
        let (mut rest, mut prime) = (modulus, 2);
        while rest > 1 {
            let (mut power, mut exponent) = (1, 0);
            while rest % (power * prime) == 0 {
                power *= prime;
                exponent += 1;
            }
            assert!(power <= 1 << 26, "the factor {} is past the limit of 2^26", power);
            if power > 1 {
                parts.push(PrimePower::new(prime, power, exponent, modulus));
            }
            rest /= power;
            prime = if prime * prime < rest { prime + 1 } else { rest };
        }
        LucasBinomials { parts, modulus }
    }

    /// The ways to choose `k` of `n`, which is 0 if `k` is greater, in O(log n) for each prime.
    ///
    /// Panics unless `n` is below 2^63.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(LucasBinomials::new(7).choose(10, 3), 1);
    /// ```
    #[track_caller]
    pub fn choose(&self, n: u64, k: u64) -> u32 {
        assert!(n < 1 << 63, "n must be below 2^63");
        let weighted =
            self.parts.iter().filter(|_| k <= n).map(|part| part.choose(n, k) * part.weight);
        (weighted.sum::<u64>() % self.modulus) as u32
    }
}

impl Base {
    #[inline(always)]
    fn split(self, value: u64) -> (u64, u64) {
        let quotient = self.1.quotient(value);
        (quotient, value - quotient * self.0)
    }
}

impl PrimePower {
    fn new(prime: u64, size: u64, exponent: u64, modulus: u64) -> PrimePower {
        let [prime, power] = [prime, size].map(|number| Base(number, Divisor::new(number)));
        let factor =
            |number: usize| if prime.split(number as u64).1 == 0 { 1 } else { number as u64 };
        let mut products = vec![(1, 1); size as usize];
        for number in 1..products.len() {
            products[number].0 =
                power.split(products[number - 1].0 as u64 * factor(number)).1 as u32;
        }
        // The last is 1 or -1, so it is its own inverse.
        let mut inverse = products[size as usize - 1].0;
        for (number, entry) in products.iter_mut().enumerate().rev() {
            entry.1 = inverse;
            inverse = power.split(inverse as u64 * factor(number)).1 as u32;
        }
        let weight = modulus / size * inverse_mod(modulus / size, size).unwrap_or(0);
        PrimePower { prime, power, exponent, products, weight }
    }

    fn choose(&self, n: u64, k: u64) -> u64 {
        let times = |a: u64, b: u64| self.power.split(a * b).1;
        let (mut numbers, mut product, mut carries, mut rounds) = ([n, k, n - k], 1, 0, 0);
        while numbers[0] > 0 {
            let [all, taken, left] = numbers.map(|number| self.power.split(number));
            let entry = |part: (u64, u64)| self.products[part.1 as usize];
            let below = times(entry(taken).1.into(), entry(left).1.into());
            product = times(product, times(entry(all).0.into(), below));
            rounds += all.0 - taken.0 - left.0;
            numbers = numbers.map(|number| self.prime.split(number).0);
            carries += numbers[0] - numbers[1] - numbers[2];
            if carries >= self.exponent {
                return 0;
            }
        }
        let whole_round = self.products[self.products.len() - 1].0 as u64;
        times(
            times(product, if rounds % 2 == 1 { whole_round } else { 1 }),
            self.prime.0.pow(carries as u32),
        )
    }
}

impl fmt::Debug for LucasBinomials {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "binomials modulo {}", self.modulus)
    }
}
