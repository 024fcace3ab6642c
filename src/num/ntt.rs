//! The number-theoretic transform, which turns a cyclic convolution into a product of entries.
//!
//! a + bx modulo x^2 - 1 is known from its remainders a + b and a - b modulo x - 1 and x + 1. In the
//! same way x^2k - w^2 splits into x^k - w and x^k + w, again and again, down to single values.

/// 119 * 2^23 + 1, so it has the roots of unity for any length up to 2^23.
pub(crate) const PRIME: u64 = 998_244_353;
const GENERATOR: u64 = 3;
/// Roots are kept times this, which `montgomery` divides out again.
const R: u32 = ((1 << 32) % PRIME) as u32;

pub(crate) struct Transform {
    /// The w of each block, the same at every level.
    roots: Vec<u32>,
}

impl Transform {
    /// For lengths that are powers of two, up to `longest`.
    pub(crate) fn new(longest: usize) -> Transform {
        let mut roots = vec![R];
        while 2 * roots.len() < longest {
            let step = power(GENERATOR, (PRIME - 1) / (4 * roots.len() as u64));
            roots.extend(roots.iter().map(|&root| times(root, step)).collect::<Vec<_>>());
        }
        Transform { roots }
    }

    pub(crate) fn forward(&self, values: &mut [u32]) {
        for level in (0..values.len().trailing_zeros()).rev() {
            self.each_pair(values, 1 << level, |a, b, root| {
                sum_and_difference(a, montgomery(b, root))
            });
        }
    }

    /// Replaces `values` by their cyclic convolution with the list that `transformed` came from.
    pub(crate) fn convolve(&self, values: &mut [u32], transformed: &[u32]) {
        self.forward(values);
        let scale = times(power(values.len() as u64, PRIME - 2), times(R, R));
        for (value, &other) in values.iter_mut().zip(transformed) {
            *value = montgomery(montgomery(*value, other), scale);
        }
        // The same steps backwards undo the transform, but for the order and the scale.
        for level in 0..values.len().trailing_zeros() {
            self.each_pair(values, 1 << level, |a, b, root| {
                let (sum, difference) = sum_and_difference(a, b);
                (sum, montgomery(difference, root))
            });
        }
        values[1..].reverse();
    }

    fn each_pair(
        &self,
        values: &mut [u32],
        half: usize,
        step: impl Fn(u32, u32, u32) -> (u32, u32),
    ) {
        for (block, &root) in values.chunks_exact_mut(2 * half).zip(&self.roots) {
            let (low, high) = block.split_at_mut(half);
            for (a, b) in low.iter_mut().zip(high) {
                let (new_a, new_b) = step(*a, *b, root);
                *a = new_a;
                *b = new_b;
            }
        }
    }
}

#[inline]
fn sum_and_difference(a: u32, b: u32) -> (u32, u32) {
    (lift((a + b) as i32 - PRIME as i32), lift(a as i32 - b as i32))
}

/// a * b / 2^32, in steps that the compiler can vectorise.
#[inline]
fn montgomery(a: u32, b: u32) -> u32 {
    // PRIME - 1 squares to 0 modulo 2^32, so 2 - PRIME is the inverse of PRIME there.
    let product = a as u64 * b as u64;
    let same_low_half =
        (product as u32).wrapping_mul(2u32.wrapping_sub(PRIME as u32)) as u64 * PRIME;
    lift((product >> 32) as i32 - (same_low_half >> 32) as i32)
}

#[inline]
fn lift(value: i32) -> u32 {
    (value + (PRIME as i32 & value >> 31)) as u32
}

fn times(a: u32, b: u32) -> u32 {
    (a as u64 * b as u64 % PRIME) as u32
}

fn power(base: u64, exponent: u64) -> u32 {
    let bits = (0..32).rev().map(|bit| exponent >> bit & 1);
    bits.fold(1, |result, bit| times(times(result, result), base.pow(bit as u32) as u32))
}
