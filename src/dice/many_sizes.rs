//! Counts modulo 998244353 for a pool with hundreds of kinds of die.
//!
//! The recurrence in `exact` is t q(t) = g(1) q(t-1) + g(2) q(t-2) + ..., where g(j) is
//! the number of dice less the faces of every die whose size divides j: for 2d3, g is 2 2 -4 2 2 -4.
//! That is a convolution with the counts themselves. So whenever 2^k more of them are known, one
//! transform hands their share on to the next 2^k.

use super::Pool;
use crate::num::transform::{PRIMES, Transform};

pub(super) const PRIME: u64 = PRIMES[0] as u64;

/// Within a block this long, plain sums are quicker.
const BLOCK: usize = 128;

/// As many counts as there are `inverses`, in O(n log^2 n).
pub(super) fn first_counts(pool: &Pool, inverses: &[u64]) -> Vec<u64> {
    let padded = inverses.len().next_power_of_two().max(BLOCK);
    let mut weights = vec![pool.dice() as u32; padded];
    for &(count, faces) in &pool.groups {
        for weight in weights.iter_mut().step_by(faces as usize) {
            *weight = ((*weight as u64 + PRIME - count * faces) % PRIME) as u32;
        }
    }
    let (transform, mut transformed) = (Transform::new(PRIMES[0], padded), Vec::new());
    let (mut counts, mut shares) = (vec![1u32], vec![0u64; padded]);
    for (t, inverse) in inverses.iter().enumerate().skip(1) {
        if t % BLOCK == 0 {
            let size = 1 << t.trailing_zeros();
            if size == t {
                let mut first_weights = weights[..2 * size].to_vec();
                transform.forward(&mut first_weights, 0);
                transformed.push(first_weights);
            }
            let mut known = counts[t - size..].to_vec();
            known.resize(2 * size, 0);
            transform.convolve(&mut known, &transformed[(size / BLOCK).trailing_zeros() as usize]);
            shares[t..]
                .iter_mut()
                .zip(&known[size..])
                .for_each(|(sum, &share)| *sum += share as u64);
        }
        let recent = counts.iter().rev().zip(&weights[1..1 + t % BLOCK]);
        let near: u128 =
            recent.map(|(&count, &weight)| (count as u64 * weight as u64) as u128).sum();
        let total = (near + shares[t] as u128) % PRIME as u128;
        counts.push((total as u64 * inverse % PRIME) as u32);
    }
    counts.into_iter().map(u64::from).collect()
}
