//! The number-theoretic transform (NTT), which turns a cyclic convolution into many tiny ones.
//!
//! a + bx modulo x^2 - 1 is known from its remainders a + b and a - b modulo x - 1 and x + 1. In the
//! same way x^2k - w^2 splits into x^k - w and x^k + w, again and again. It stops at eight
//! coefficients, so every step is between whole vectors, and lists can be eight times as long as
//! the prime's roots of unity would allow.

#[cfg_attr(feature = "plain-transform", path = "plain.rs")]
#[cfg_attr(not(feature = "plain-transform"), path = "vectors/mod.rs")]
mod steps;

use std::cell::RefCell;
use std::rc::Rc;

pub(crate) use self::steps::COST;
use super::euclid::{mul_mod, pow_mod};
pub(crate) use super::lanes::Aligned;

/// Each is below 2^30, and one more than a multiple of 2^23.
pub(crate) const PRIMES: [u32; 5] =
    [119 << 23 | 1, 107 << 23 | 1, 105 << 23 | 1, 90 << 23 | 1, 77 << 23 | 1];
/// The lengths that can be transformed are the powers of two between these.
pub(crate) const SHORTEST: usize = 16;
pub(crate) const LONGEST: usize = 1 << 26;

pub(crate) struct Transform {
    pub(super) prime: u32,
    /// The w that splits each block, the same at every level, times 2^32.
    roots: Vec<u32>,
    inverse_roots: Vec<u32>,
}

/// A transform, and the inverse of each of `PRIMES` modulo its own.
pub(super) type Prepared = Rc<(Transform, [u64; 5])>;

std::thread_local! {
    static PREPARED: RefCell<[Option<Prepared>; 5]> = Default::default();
}

/// For `PRIMES[at]` and lengths up to `longest`. It is kept until a longer one is wanted.
pub(super) fn prepared(at: usize, longest: usize) -> Prepared {
    PREPARED.with(|all| match &mut all.borrow_mut()[at] {
        Some(kept) if kept.0.roots.len() >= longest / SHORTEST => kept.clone(),
        slot => {
            let prime = PRIMES[at] as u64;
            let inverses = PRIMES.map(|other| pow_mod(other.into(), prime - 2, prime));
            slot.insert(Rc::new((Transform::new(PRIMES[at], longest), inverses))).clone()
        }
    })
}

impl Transform {
    /// Modulo one of `PRIMES`, for lengths up to `longest`.
    pub(crate) fn new(prime: u32, longest: usize) -> Transform {
        let modulus = prime as u64;
        let mut generator = 2;
        while pow_mod(generator, modulus / 2, modulus) == 1 {
            generator += 1;
        }
        let inverse = pow_mod(generator, modulus - 2, modulus);
        let mut transform = Transform { prime, roots: Vec::new(), inverse_roots: Vec::new() };
        transform.roots = transform.roots_of(generator, longest / SHORTEST);
        transform.inverse_roots = transform.roots_of(inverse, longest / SHORTEST);
        transform
    }

    /// Undoes a transform, from below twice the prime to below it, and multiplies by `factor`.
    pub(crate) fn backward(&self, values: &mut [u32], factor: u64) {
        let (prime, blocks) = (self.prime, values.len() as u32 / 8);
        self.merge_blocks(values, 0);
        self.scale(values, &[], (prime - (prime - 1) / blocks) as u64 * factor);
    }

    /// Replaces `values` by their cyclic convolution with the list that `transformed` came from.
    pub(crate) fn convolve(&self, values: &mut [u32], transformed: &[u32]) {
        self.forward(values, 0);
        self.multiply_back(values, transformed);
    }

    /// The same for `values` that are transformed already.
    pub(crate) fn multiply_back(&self, values: &mut [u32], transformed: &[u32]) {
        self.multiply_blocks(values, transformed);
        self.backward(values, 1 << 32);
    }

    /// At least `count` roots. Each half of the table is the half before it times a finer root.
    fn roots_of(&self, generator: u64, count: usize) -> Vec<u32> {
        let (prime, mut roots) = (self.prime as u64, vec![self.shifted(1)]);
        while roots.len() < count {
            let (known, step) =
                (roots.len(), pow_mod(generator, prime / (4 * roots.len() as u64), prime));
            roots.extend_from_within(..);
            if known < 8 {
                roots[known..]
                    .iter_mut()
                    .for_each(|root| *root = mul_mod(*root as u64, step, prime) as u32);
            } else {
                self.scale(&mut roots[known..], &[], step);
            }
        }
        roots
    }

    /// `value` times 2^32.
    fn shifted(&self, value: u64) -> u32 {
        mul_mod(value, 1 << 32, self.prime.into()) as u32
    }
}
