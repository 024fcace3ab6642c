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
        return halve_transformed(&above, &below, index);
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

/// The same modulo the transform's own prime, with most of each step's transforms kept for the next.
///
/// One level back from the bottom, a product's transform is in sixteens modulo x^16 - w. Their even
/// terms are eights modulo y^8 - w: the first half of the next transform. Only the second half has
/// to be made from coefficients. Both lists gain the same factor, which cancels at the end.
fn halve_transformed<M: Modulus>(
    above: &[ModInt<M>],
    below: &[ModInt<M>],
    mut index: u64,
) -> ModInt<M> {
    let (prime, mut half, any) = (PRIMES[0], below.len().next_power_of_two(), below[0]);
    let transform = Transform::new(prime, 2 * half);
    let padded = |list: &[ModInt<M>]| Aligned::new(list.iter().map(|term| term.value), 2 * half);
    let (mut lists, mut mirrored) = ([padded(above), padded(below)], padded(&[]));
    lists.iter_mut().for_each(|list| transform.forward(list, 0));
    loop {
        // Each eight are a polynomial modulo x^8 - w, in which -x can stand for x.
        for (to, from) in mirrored.chunks_exact_mut(2).zip(lists[1][..2 * half].chunks_exact(2)) {
            to.copy_from_slice(&[
                from[0],
                (4 * prime - from[1]).min((2 * prime).wrapping_sub(from[1])),
            ]);
        }
        // Terms past the index do not matter.
        let is_shrinking = index < half as u64 && half > SHORTEST;
        for (list, parity) in lists.iter_mut().zip([index as usize % 2, 0]) {
            let list = &mut list[..2 * half];
            transform.multiply(list, &mirrored);
            transform.merge_eights(list);
            (0..half).for_each(|at| list[at] = list[2 * at + parity]);
            let (first, second) = list.split_at_mut(half);
            if is_shrinking || index < 2 {
                transform.backward(first, 1);
            } else {
                second.copy_from_slice(first);
                transform.backward(second, 1);
                transform.forward(second, 1);
            }
        }
        if index < 2 {
            return any.like(lists[0][0].into()) / lists[1][0];
        } else if is_shrinking {
            half /= 2;
            for list in &mut lists {
                list[half..2 * half].fill(0);
                transform.forward(&mut list[..2 * half], 0);
            }
        }
        index /= 2;
    }
}
