//! Correctly rounded probabilities, by the cheapest method that decides them.
//!
//! If 0.000149998 and 0.000149999 bound a probability, it is 0.0001 to four decimals. If its bounds
//! round differently, they are redone with twice the bits, and failing that the pool is counted.

use std::ops::{Range, RangeInclusive};

use super::bounds::{Bits, Bounds, ONE};
use super::{Pool, TooLarge, can_count, counts, exact, rolls, ways_between};
use crate::num::{Natural, Precision};

/// The greatest standard deviation of a pool whose probabilities are found without counting.
pub const MAX_DEVIATION: u64 = 4000;

/// Calls `visit` with each sum's probability, from the least sum to the greatest.
///
/// Takes O(dice * faces^2), or the time of [`counts`] if that is less. A pool past [`can_count`]
/// must be within [`MAX_DEVIATION`], and then has about 20 decimals. If it cannot be done, the
/// result is `None` and nothing has been visited.
///
/// ```
/// use ojkit::dice::{self, Pool};
/// use ojkit::num::{Precision, Rounding};
///
/// let precision = Precision { digits: 2, rounding: Rounding::HalfUp };
/// let mut all = Vec::new();
/// dice::probabilities(&Pool::new(&[(3, 2)]), precision, |text| all.push(text.to_string()))
///     .expect("a small pool");
/// assert_eq!(all, ["0.13", "0.38", "0.38", "0.13"]);
/// ```
#[must_use = "`None` means that nothing was visited"]
pub fn probabilities(pool: &Pool, precision: Precision, mut visit: impl FnMut(&str)) -> Option<()> {
    let bounded = from_bounds(pool, precision, |bounds, round| {
        let kept = bounds.kept().map(|offset| round(offset..offset + 1));
        Some((round(0..0)?, bounds.kept().start, kept.collect::<Option<Vec<_>>>()?))
    });
    if let Some((zero, tail, kept)) = bounded {
        let tail = || std::iter::repeat(&zero).take(tail);
        tail().chain(&kept).chain(tail()).for_each(|text| visit(text));
        return Some(());
    }
    can_count(pool).then(|| {
        let total = rolls(pool);
        counts(pool).for_each(|ways| visit(&precision.ratio(&ways, &total)));
    })
}

/// The probability that the sum is in `sums`, which may reach outside the possible ones.
///
/// It has the cost and constraints of [`probabilities`].
pub fn probability_between(
    pool: &Pool,
    sums: RangeInclusive<i64>,
    precision: Precision,
) -> Option<String> {
    from_bounds(pool, precision, |_, round| round(pool.offsets(sums.clone()))).or_else(|| {
        can_count(pool).then(|| precision.ratio(&ways_between(pool, sums), &rolls(pool)))
    })
}

/// Why [`probabilities`] or [`probability_between`] gave `None`.
pub(super) fn why_unanswered(pool: &Pool, precision: Precision) -> TooLarge {
    match precision.digits {
        _ if variance(pool) > MAX_DEVIATION.pow(2) as f64 => TooLarge::ToBound,
        0..=20 => TooLarge::ToBreakATie,
        _ => TooLarge::ForTheDigits,
    }
}

/// Tries `answer` on ever finer bounds. It is handed a way to round the probability of some
/// offsets, if the bounds decide that.
fn from_bounds<T>(
    pool: &Pool,
    precision: Precision,
    answer: impl Fn(&Bounds, &dyn Fn(Range<usize>) -> Option<String>) -> Option<T>,
) -> Option<T> {
    let variance = variance(pool);
    // Bounds take about 50 products for each unit of variance, after some setting up.
    let counting_is_cheaper = can_count(pool) && exact::work(pool) < 50.0 * variance + 1e4;
    if counting_is_cheaper || variance > MAX_DEVIATION.pow(2) as f64 {
        return None;
    }
    let (one, ceiling) = (Natural::from_wide(ONE), ceiling(pool));
    let decimal = |value: u128| precision.ratio(&Natural::from_wide(value), &one);
    // The most decimals that each is likely to decide.
    let useful = [(Bits::Half, 10), (Bits::All, 28)];
    useful.iter().filter(|&&(_, digits)| precision.digits <= digits).find_map(|&(bits, _)| {
        let bounds = Bounds::new(pool, bits);
        let shortfall = bounds.shortfall();
        answer(&bounds, &|offsets| {
            let most = ceiling.saturating_mul(offsets.len().max(1) as u128);
            let lower = bounds.lower(offsets);
            Some(decimal(lower)).filter(|text| *text == decimal(most.min(lower + shortfall)))
        })
    })
}

/// What no sum's probability rounds above.
///
/// Whatever the other dice show, one face of a d4000 at most gives a sum, and none does if they are
/// far enough off. Beside 100000d2 a sum is so under 1/4000, though by less than bounds can see. No
/// rounding boundary of 28 decimals lies in the few units between this result and such a fraction.
fn ceiling(pool: &Pool) -> u128 {
    let faces = pool.groups.last().map_or(1, |group| group.1 as u128);
    if pool.sums as u128 >= 2 * faces { (ONE - 1) / faces } else { ONE }
}

fn variance(pool: &Pool) -> f64 {
    let spread = |&(count, faces): &(u64, u64)| count as f64 * (faces * faces - 1) as f64 / 12.0;
    pool.groups.iter().map(spread).sum()
}
