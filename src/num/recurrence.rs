//! A far term of a linear recurrence, by Bostan and Mori's halving.
//!
//! Fibonacci's numbers are the coefficients of x / (1 - x - x^2). Multiplying a fraction P(x)/Q(x)
//! above and below by Q(-x) leaves only even powers below: (x + x^2 - x^3) / (1 - 3x^2 + x^4). So
//! only the terms above that have the index's parity matter, and with y for x^2 the index halves.

use super::convolution::convolve;
use super::transform::{Aligned, LONGEST, PRIMES, SHORTEST, Transform};
use super::{ModInt, Modulus};

/// The term of this `index`, from 0, of the sequence that starts with `first` and goes on by
/// a(i) = `coefficients[0]` a(i - 1) + `coefficients[1]` a(i - 2) + ...
///
/// With d coefficients it takes O(d log d log index), under any modulus. Panics unless there are
/// as many first terms as coefficients, and fewer than 2^25.
///
/// ```
/// # use ojkit::prelude::*;
/// let (zero, one) = (Mod998244353::new(0), Mod998244353::new(1));
/// assert_eq!(ojkit::num::nth_term(&[zero, one], &[one, one], 10).value(), 55);
/// ```
#[track_caller]
pub fn nth_term<M: Modulus>(
    first: &[ModInt<M>],
    coefficients: &[ModInt<M>],
    index: u64,
) -> ModInt<M> {
    let order = coefficients.len();
    assert!(first.len() == order, "{} first terms do not suit {} coefficients", first.len(), order);
    assert!(order < LONGEST / 2, "{} coefficients are past the limit of 2^25 - 1", order);
    if order == 0 {
        return ModInt::default();
    }
    let mut below = vec![first[0].like(1)];
    below.extend(coefficients.iter().map(|&coefficient| -coefficient));
    let mut above = convolve(first, &below);
    above.truncate(order);
    if first[0].modulus() == PRIMES[0] && order >= SHORTEST {
        return first[0].like(halve_transformed(&above, &below, index).into());
    }
    halve(above, below, index, convolve)
}

/// The coefficient of x^`index` in `above / below`, where `below` starts with 1.
pub(crate) fn halve<M: Modulus>(
    mut above: Vec<ModInt<M>>,
    mut below: Vec<ModInt<M>>,
    mut index: u64,
    product: impl Fn(&[ModInt<M>], &[ModInt<M>]) -> Vec<ModInt<M>>,
) -> ModInt<M> {
    while index > 0 {
        let mut mirrored = below.clone();
        mirrored.iter_mut().skip(1).step_by(2).for_each(|odd| *odd = -*odd);
        above =
            product(&above, &mirrored).into_iter().skip(index as usize % 2).step_by(2).collect();
        below = product(&below, &mirrored).into_iter().step_by(2).collect();
        index /= 2;
    }
    above[0]
}

/// The same modulo the transform's own prime.
fn halve_transformed<M: Modulus>(above: &[ModInt<M>], below: &[ModInt<M>], mut index: u64) -> u32 {
    let (prime, len) = (PRIMES[0], 2 * below.len().next_power_of_two());
    let transform = Transform::new(prime, len);
    let padded = |list: &[ModInt<M>]| Aligned::new(list.iter().map(|term| term.value), len);
    let (mut above, mut below, mut mirrored) = (padded(above), padded(below), padded(&[]));
    while index > 0 {
        // Terms past the index do not matter.
        let half = (index.min(len as u64 / 2 - 1) as usize + 1).next_power_of_two().max(SHORTEST);
        let (above, below) = (&mut above[..2 * half], &mut below[..2 * half]);
        for list in [&mut *above, &mut *below] {
            list[half..].fill(0);
            transform.forward(list, 0);
        }
        // Each eight are a polynomial modulo x^8 - w, in which -x can stand for x.
        for (to, from) in mirrored.chunks_exact_mut(2).zip(below.chunks_exact(2)) {
            to.copy_from_slice(&[
                from[0],
                (4 * prime - from[1]).min(from[1].wrapping_neg().wrapping_add(2 * prime)),
            ]);
        }
        for (list, parity) in [(above, index as usize % 2), (below, 0)] {
            transform.multiply(list, &mirrored);
            transform.backward(list);
            (0..half).for_each(|at| list[at] = list[2 * at + parity]);
        }
        index /= 2;
    }
    above[0]
}
