//! The number-theoretic transform, which turns a cyclic convolution into many tiny ones.
//!
//! a + bx modulo x^2 - 1 is known from its remainders a + b and a - b modulo x - 1 and x + 1. In the
//! same way x^2k - w^2 splits into x^k - w and x^k + w, again and again. It stops at eight
//! coefficients, so every step is between whole vectors, and lists can be eight times as long as
//! the prime's roots of unity would allow.

mod field;
mod halving;
mod passes;
mod products;

use self::halving::Halving;
use self::passes::Passes;
use self::products::{Products, Scaling};
use super::euclid::{mul_mod, pow_mod};
use super::lanes;
pub(crate) use super::lanes::Aligned;

/// Each is below 2^30, and one more than a multiple of 2^23.
pub(crate) const PRIMES: [u32; 5] =
    [119 << 23 | 1, 107 << 23 | 1, 105 << 23 | 1, 90 << 23 | 1, 77 << 23 | 1];
/// The lengths that can be transformed are the powers of two between these.
pub(crate) const SHORTEST: usize = 16;
pub(crate) const LONGEST: usize = 1 << 26;

pub(crate) struct Transform {
    prime: u32,
    /// The w that splits each block, the same at every level, times 2^32.
    roots: Vec<u32>,
    inverse_roots: Vec<u32>,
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

    /// Transforms `values`, which are below four times the prime, and stay so.
    ///
    /// They stand for the part number `block` of a longer transform that is cut into parts of
    /// their length. For a whole one that is 0.
    pub(crate) fn forward(&self, values: &mut [u32], block: usize) {
        lanes::run(Passes::<true> { values, block, prime: self.prime, roots: &self.roots });
    }

    /// From the transforms of P and Q to those, in the first half of each, of the terms of P(x) Q(-x)
    /// that have this parity and of the even terms of Q(x) Q(-x). Both gain the same factor.
    pub(crate) fn halve(&self, lists: [&mut [u32]; 2], parity_above: usize) {
        let Transform { prime, roots, inverse_roots } = self;
        lanes::run(Halving { lists, parity_above, prime: *prime, roots, inverse_roots });
    }

    /// Undoes a transform, from below twice the prime to below it, and multiplies by `factor`.
    pub(crate) fn backward(&self, values: &mut [u32], factor: u64) {
        let (prime, blocks) = (self.prime, values.len() as u32 / 8);
        lanes::run(Passes::<false> { values, block: 0, prime, roots: &self.inverse_roots });
        self.scale(values, &[], (prime - (prime - 1) / blocks) as u64 * factor);
    }

    /// Replaces `values` by their cyclic convolution with the list that `transformed` came from.
    pub(crate) fn convolve(&self, values: &mut [u32], transformed: &[u32]) {
        self.forward(values, 0);
        lanes::run(Products { values, others: transformed, prime: self.prime, roots: &self.roots });
        self.backward(values, 1 << 32);
    }

    /// Takes `others`, if there are any, from `values`, and multiplies by `factor`.
    pub(crate) fn scale(&self, values: &mut [u32], others: &[u32], factor: u64) {
        lanes::run(Scaling { values, others, factor: self.shifted(factor), prime: self.prime });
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
            }
            self.scale(&mut roots[known..], &[], step);
        }
        roots
    }

    /// `value` times 2^32.
    fn shifted(&self, value: u64) -> u32 {
        mul_mod(value, 1 << 32, self.prime.into()) as u32
    }
}
