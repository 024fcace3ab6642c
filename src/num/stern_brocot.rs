//! Binary search over fractions, in the Stern-Brocot tree.
//!
//! Between 0/1 and 1/0 the simplest fraction is their mediant, 1/1, and between that and 1/0 it is
//! 2/1. So move one bound or the other to the mediant, again and again. A bound may move many times
//! in a row, so those moves are doubled until they go too far.

/// A numerator and a denominator.
type Ratio = (u64, u64);

/// Stern-Brocot search: the greatest fraction for which `holds(numerator, denominator)`, and the next.
///
/// Both are in lowest terms, and neither part is above `limit`. Once `holds` fails, it must fail for
/// every greater fraction. It is taken to hold for 0/1 and to fail for 1/0, and is asked O(log limit)
/// times.
///
/// ```
/// # use ojkit::contest::*;
/// let root_two = stern_brocot_search(10, |p, q| p * p <= 2 * q * q);
/// assert_eq!(root_two, ((7, 5), (10, 7)));
/// ```
#[doc(alias = "fraction binary search", alias = "fracBS", alias = "Farey")]
pub fn stern_brocot_search(limit: u64, mut holds: impl FnMut(u64, u64) -> bool) -> (Ratio, Ratio) {
    let (mut low, mut high) = ((0, 1), (1, 0));
    loop {
        let before = (low, high);
        low = approach(low, high, limit, &mut holds);
        high = approach(high, low, limit, &mut |p, q| !holds(p, q));
        if (low, high) == before {
            return before;
        }
    }
}

/// Rational approximation: the nearest fractions below and above `numerator / denominator`.
///
/// Neither part of either is above `limit`, so the one above may be 1/0. Both are the fraction itself
/// if that is within it. Takes O(log limit). Panics if `denominator` is 0.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(nearest_fractions(314159, 100000, 30), ((25, 8), (22, 7)));
/// ```
#[doc(alias = "rational approximation", alias = "continued fraction")]
#[track_caller]
pub fn nearest_fractions(numerator: u64, denominator: u64, limit: u64) -> (Ratio, Ratio) {
    assert!(denominator > 0, "the denominator must not be 0");
    // Each bound's distance from the fraction, times both denominators. A division tells how far one can move.
    let (mut bounds, mut gaps) = ([(0, 1), (1, 0)], [numerator, denominator]);
    let (mut own, mut other) = (0, 1);
    while gaps[other] > 0 && gaps[own] > 0 {
        let wanted = gaps[own] / gaps[other];
        match moved(bounds[own], bounds[other], wanted, limit) {
            Some(bound) => bounds[own] = bound,
            None => {
                bounds[own] = approach(bounds[own], bounds[other], limit, &mut |_, _| true);
                return (bounds[0], bounds[1]);
            }
        }
        gaps[own] -= wanted * gaps[other];
        std::mem::swap(&mut own, &mut other);
    }
    let exact = bounds[(gaps[0] > 0) as usize];
    (exact, exact)
}

/// `from` after as many moves towards `to` as `holds` and the limit allow.
fn approach(
    mut from: Ratio,
    to: Ratio,
    limit: u64,
    holds: &mut impl FnMut(u64, u64) -> bool,
) -> Ratio {
    let (mut moves, mut is_growing) = (1u64, true);
    while moves > 0 {
        match moved(from, to, moves, limit).filter(|next| holds(next.0, next.1)) {
            Some(next) => from = next,
            None => is_growing = false,
        }
        moves = if is_growing { moves.saturating_mul(2) } else { moves / 2 };
    }
    from
}

#[inline]
fn moved(from: Ratio, to: Ratio, moves: u64, limit: u64) -> Option<Ratio> {
    let part =
        |own: u64, step: u64| own.checked_add(step.checked_mul(moves)?).filter(|&sum| sum <= limit);
    part(from.0, to.0).zip(part(from.1, to.1))
}
