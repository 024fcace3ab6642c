//! Counts modulo 998244353 for a pool with hundreds of kinds of die.
//!
//! The recurrence in `exact` is t q(t) = g(1) q(t-1) + g(2) q(t-2) + ..., where g(j) is
//! the number of dice less the faces of every die whose size divides j: for 2d3, g is 2 2 -4 2 2 -4.
//! That says that the counts are the exponential of the series with the terms g(j) / j.

use super::Pool;
use crate::num::{Mod998244353, Poly};

pub(super) const PRIME: u64 = 998_244_353;

/// As many counts as there are `inverses`, in O(n log n).
pub(super) fn first_counts(pool: &Pool, inverses: &[u64]) -> Option<Vec<u64>> {
    let mut terms = vec![Mod998244353::new(pool.dice()); inverses.len()];
    for &(count, faces) in &pool.groups {
        terms.iter_mut().step_by(faces as usize).for_each(|term| *term -= count * faces);
    }
    terms.iter_mut().zip(inverses).for_each(|(term, inverse)| *term *= inverse);
    Some(Poly::from(terms).exp(inverses.len())?.iter().map(|count| count.value().into()).collect())
}
