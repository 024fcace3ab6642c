//! Sums over divisors and multiples, and the convolutions by gcd and lcm.
//!
//! Let each number add the one that is half of it, from the least up, and 12 has 12, 6 and 3. Do
//! the same with thirds, and it has every divisor once. Two numbers are both multiples of d just
//! when their gcd is, so sums over multiples turn that convolution into plain products.

use std::ops::{Add, Sub};

use super::Primes;
use crate::algebra::Ring;

/// Each `values[n]` becomes the sum over the divisors of n, in O(len log log len). Index 0 is left.
///
/// ```
/// # use ojkit::contest::*;
/// let mut counts = [1; 7];
/// ojkit::num::sum_over_divisors(&mut counts);
/// assert_eq!(counts[1..], [1, 2, 2, 3, 2, 4]);
/// ```
#[doc(alias = "divisor zeta", alias = "Dirichlet prefix sums")]
pub fn sum_over_divisors<T: Copy + Add<Output = T>>(values: &mut [T]) {
    along_each_prime(values, false, |values, low, high| values[high] = values[high] + values[low]);
}

/// Möbius inversion: it undoes [`sum_over_divisors`], in O(len log log len).
///
/// ```
/// # use ojkit::contest::*;
/// let mut totients = [0, 1, 2, 3, 4, 5, 6];
/// ojkit::num::unsum_over_divisors(&mut totients);
/// assert_eq!(totients[1..], [1, 1, 2, 2, 4, 2]);
/// ```
#[doc(alias = "Mobius inversion", alias = "divisor mobius")]
pub fn unsum_over_divisors<T: Copy + Sub<Output = T>>(values: &mut [T]) {
    along_each_prime(values, true, |values, low, high| values[high] = values[high] - values[low]);
}

/// Each `values[n]` becomes the sum over the multiples of n, in O(len log log len). Index 0 is left.
///
/// ```
/// # use ojkit::contest::*;
/// let mut counts = [1; 7];
/// ojkit::num::sum_over_multiples(&mut counts);
/// assert_eq!(counts[1..], [6, 3, 2, 1, 1, 1]);
/// ```
#[doc(alias = "multiple zeta")]
pub fn sum_over_multiples<T: Copy + Add<Output = T>>(values: &mut [T]) {
    along_each_prime(values, true, |values, low, high| values[low] = values[low] + values[high]);
}

/// It undoes [`sum_over_multiples`], in O(len log log len).
///
/// ```
/// # use ojkit::contest::*;
/// let mut counts = [0, 3, 1, 1];
/// ojkit::num::unsum_over_multiples(&mut counts);
/// assert_eq!(counts[1..], [1, 1, 1]);
/// ```
#[doc(alias = "multiple mobius")]
pub fn unsum_over_multiples<T: Copy + Sub<Output = T>>(values: &mut [T]) {
    along_each_prime(values, false, |values, low, high| values[low] = values[low] - values[high]);
}

/// GCD convolution: at each k, the sum of `a[i] * b[j]` with gcd(i, j) = k, in O(len log log len).
///
/// Index 0 plays no part, and gets 0. Panics unless the lengths are equal.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(gcd_convolution(&[0, 1, 10], &[0, 2, 20]), [0, 42, 200]);
/// ```
#[track_caller]
pub fn gcd_convolution<T: Ring + Copy>(a: &[T], b: &[T]) -> Vec<T> {
    through(a, b, sum_over_multiples, unsum_over_multiples)
}

/// LCM convolution: the same with lcm(i, j) = k, for the k that the lists have, in O(len log log len).
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(lcm_convolution(&[0, 1, 10], &[0, 2, 20]), [0, 2, 240]);
/// ```
#[track_caller]
pub fn lcm_convolution<T: Ring + Copy>(a: &[T], b: &[T]) -> Vec<T> {
    through(a, b, sum_over_divisors, unsum_over_divisors)
}

#[track_caller]
fn through<T: Ring + Copy>(a: &[T], b: &[T], there: fn(&mut [T]), back: fn(&mut [T])) -> Vec<T> {
    let mut product = super::convolution::by_transform(a, b, there, back);
    product.iter_mut().take(1).for_each(|first| *first = T::zero());
    product
}

/// Gives `step` each number and its product with a prime, a prime at a time.
fn along_each_prime<T>(values: &mut [T], is_falling: bool, step: impl Fn(&mut [T], usize, usize)) {
    let last = values.len().saturating_sub(1);
    for prime in Primes::up_to(last as u64).iter().map(|prime| prime as usize) {
        let (lows, take) = (1..last / prime + 1, |low| step(values, low, low * prime));
        if is_falling { lows.rev().for_each(take) } else { lows.for_each(take) }
    }
}
