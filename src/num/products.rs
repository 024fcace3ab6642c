//! Convolutions in other arithmetics.
//!
//! A sum of a million products of 64-bit numbers is below the product of the transform's five
//! primes, so it is known exactly, and can then be wrapped.
//!
//! In a min-plus convolution with a convex list, the best index into the other list never falls as
//! the sum's index rises. So once it is known for every fourth sum, that for every second lies
//! between its neighbours', and each such round is one pass.

use std::ops::Add;

use super::convolution::{mixed_digits, plain_product, product_len};
use super::transform::PRIMES;

/// So many products of 64 bits fit the five primes.
const MOST_TERMS: usize = 1 << 20;
/// With a list so short, plain products are quicker.
const FEW: usize = 150;

/// Convolution modulo 2^64, in O(n log n) for up to 2^20 terms in the shorter list.
///
/// Each further 2^20 take as long again. Panics if the product has over 2^26 terms.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(ojkit::num::convolve_wrapping(&[1 << 63, 3], &[2, 1]), [0, 1 << 63 | 6, 3]);
/// ```
#[doc(alias = "convolution mod 2^64")]
#[track_caller]
pub fn convolve_wrapping(a: &[u64], b: &[u64]) -> Vec<u64> {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let mut product = vec![0u64; product_len(a.len(), b.len())];
    if short.len() <= FEW {
        return plain_product(a, b, 0, |sum: u64, a, b| sum.wrapping_add(a.wrapping_mul(b)));
    }
    for (part, start) in short.chunks(MOST_TERMS).zip((0..).step_by(MOST_TERMS)) {
        let (digits, mut weight) = (mixed_digits(part, long, PRIMES.len(), remainder), 1u64);
        for (digits, &prime) in digits.iter().zip(&PRIMES) {
            for (sum, &digit) in product[start..].iter_mut().zip(digits.iter()) {
                *sum = sum.wrapping_add(weight.wrapping_mul(digit.into()));
            }
            weight = weight.wrapping_mul(prime.into());
        }
    }
    product
}

#[inline(always)]
fn remainder(value: u64, prime: u32) -> u32 {
    (value % prime as u64) as u32
}

/// Min-plus convolution: for each k, the least `convex[i] + other[j]` with i + j = k, in O(n log n).
///
/// For max-plus with a concave list, negate both. Panics unless the steps of `convex` never fall,
/// which in reals must hold after rounding. `T` must hold the sum of any two values, of either list.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(min_plus_convolution(&[4, 1, 0, 2], &[0, 9, 1]), [4, 1, 0, 2, 1, 3]);
/// ```
#[doc(alias = "max-plus convolution", alias = "tropical", alias = "monotone minima")]
#[track_caller]
pub fn min_plus_convolution<T: Copy + PartialOrd + Add<Output = T>>(
    convex: &[T],
    other: &[T],
) -> Vec<T> {
    let is_convex = convex.windows(3).all(|three| three[1] + three[1] <= three[0] + three[2]);
    assert!(is_convex, "the first list must be convex");
    if convex.is_empty() || other.is_empty() {
        return Vec::new();
    }
    // For each sum, its best index into `other`. The first and the last have no choice.
    let last = convex.len() + other.len() - 2;
    let mut best = vec![0; last + 1];
    best[last] = other.len() - 1;
    let mut stride = last.next_power_of_two() / 2;
    while stride > 0 {
        for at in (stride..last).step_by(2 * stride) {
            let first = best[at - stride].max((at + 1).saturating_sub(convex.len()));
            let (mut choice, mut least) = (first, convex[at - first] + other[first]);
            for index in first + 1..best[last.min(at + stride)].min(at) + 1 {
                let sum = convex[at - index] + other[index];
                if sum < least {
                    choice = index;
                    least = sum;
                }
            }
            best[at] = choice;
        }
        stride /= 2;
    }
    best.iter().enumerate().map(|(at, &index)| convex[at - index] + other[index]).collect()
}
