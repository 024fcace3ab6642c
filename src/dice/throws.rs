//! Sequences of throws with a given total.
//!
//! The last throw is 1 to 6, so f(n) = f(n-1) + ... + f(n-6): f(n) is the coefficient of x^n in
//! 1 / (1 - x - ... - x^6), which the library finds by halving n.

use crate::num::DynMod;
use crate::num::convolution::plain_product;
use crate::num::recurrence::halve;

/// How many sequences of throws of a six-sided die add up to `total`, modulo `modulus`.
///
/// Takes O(log total). Panics if `modulus` is 0.
///
/// ```
/// assert_eq!(ojkit::dice::throw_sequences(8, 1_000_000_007), 125);
/// ```
#[track_caller]
pub fn throw_sequences(total: u64, modulus: u32) -> u32 {
    let one = DynMod::with_modulus(1u8, modulus);
    let below = vec![one, -one, -one, -one, -one, -one, -one];
    // So short a product has no use for the transform, which would double the bundle.
    let product =
        |a: &[DynMod], b: &[DynMod]| plain_product(a, b, one.like(0), |sum, a, b| sum + a * b);
    halve(vec![one], below, total, product).value()
}
