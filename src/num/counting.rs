//! Counting by generating functions.
//!
//! A partition chooses how many parts of each size it has, so partitions are counted by
//! 1 / (1 - x)(1 - x²)(1 - x³)... Nearly all of that product cancels, and leaves 1 - x - x² + x⁵ +
//! x⁷ - ..., at Euler's pentagonal numbers. Stirling's numbers are likewise one product each.

use super::euclid::power;
use super::poly::{inverse_factorials, limited};
use super::{ModInt, Modulus, Poly, convolve, multiplicative_table};

/// The partition numbers: the ways to write each of `0..=n` as a sum, in any order, in O(n log n).
///
/// It works under any modulus. Panics unless `n` is below 2^24.
///
/// ```
/// # use ojkit::contest::*;
/// let ways: Vec<Mod998244353> = partition_numbers(5);
/// assert_eq!(ways, [1, 1, 2, 3, 5, 7]);
/// ```
#[doc(alias = "partition function", alias = "pentagonal")]
#[track_caller]
pub fn partition_numbers<M: Modulus>(n: usize) -> Vec<ModInt<M>> {
    let mut product = vec![ModInt::default(); limited(n.saturating_add(1))];
    for k in (0..).take_while(|k| k * k <= n) {
        for power in [(3 * k * k - k) / 2, (3 * k * k + k) / 2] {
            if let Some(term) = product.get_mut(power) {
                *term = ModInt::new(if k % 2 == 0 { 1 } else { -1 });
            }
        }
    }
    Poly::from(product).inverse(n + 1).unwrap_or_default().into()
}

/// Stirling numbers of the first kind: the permutations of `n` that have each of `0..=n` cycles.
///
/// Takes O(n log² n), under any modulus. Panics unless `n` is below 2^24.
///
/// ```
/// # use ojkit::contest::*;
/// let ways: Vec<Mod998244353> = stirling_first(4);
/// assert_eq!(ways, [0, 6, 11, 6, 1]);
/// ```
#[track_caller]
pub fn stirling_first<M: Modulus>(n: usize) -> Vec<ModInt<M>> {
    limited(n.saturating_add(1));
    // Each next thing starts a cycle, or goes after one of those before it.
    (0..n).map(|before| Poly::new([before, 1])).product::<Poly<_>>().into()
}

/// Stirling numbers of the second kind: the ways to split `n` things into each of `0..=n` sets.
///
/// Their sum is the Bell number. Takes O(n log n). Panics unless `n` is below 2^24, and below every
/// prime of the modulus.
///
/// ```
/// # use ojkit::contest::*;
/// let ways: Vec<Mod998244353> = stirling_second(4);
/// assert_eq!(ways, [0, 1, 7, 6, 1]);
/// ```
#[doc(alias = "Bell number")]
#[track_caller]
pub fn stirling_second<M: Modulus>(n: usize) -> Vec<ModInt<M>> {
    let inverses = inverse_factorials(limited(n.saturating_add(1)));
    let (mut signed, one) =
        (inverses.expect("n must be below every prime of the modulus"), ModInt::new(1));
    // The maps onto k sets are the k^n maps, less those that miss some, by inclusion and exclusion.
    let raised =
        |prime, exponent| power(one, one.like(prime), n as u64 * exponent as u64, |a, b| a * b);
    let mut maps = multiplicative_table(n, one, raised);
    maps[0] = one.like((n == 0).into());
    maps.iter_mut().zip(&signed).for_each(|(count, inverse)| *count *= inverse);
    signed.iter_mut().skip(1).step_by(2).for_each(|odd| *odd = -*odd);
    convolve(&maps, &signed)[..=n].to_vec()
}
