//! How many floors a budget settles.
//!
//! With 3 drops and 2 eggs, the results can read SSS, SSB, SBS, BSS, SBB, BSB or BB: seven ways to
//! break at most two, which tell apart the seven outcomes of 6 floors. In general, one floor for
//! each way to choose between 1 and `eggs` of the drops.

use crate::num::Natural;

/// The longest answer of [`most_floors`].
pub const MAX_DIGITS: usize = 10_000;

/// The most floors that `eggs` and `drops` settle, or `None` if that passes [`MAX_DIGITS`] digits.
///
/// Takes any arguments, in O(digits^2).
pub fn most_floors(eggs: u64, drops: u64) -> Option<Natural> {
    let (mut ways, mut floors) = (Natural::from(1), Natural::default());
    for broken in 1..=eggs.min(drops) {
        ways.multiply(drops - broken + 1);
        ways.divide(broken);
        floors += &ways;
        if floors.digits() > MAX_DIGITS {
            return None;
        }
    }
    Some(floors)
}

/// The fewest eggs that settle `floors` within `drops`, or `None` if no number does.
///
/// Takes any arguments, in O(log^2 floors).
pub fn fewest_eggs(floors: u64, drops: u64) -> Option<u64> {
    (0..=drops.min(64)).find(|&eggs| reach(drops, eggs) >= floors)
}

/// C(drops, 1) + ... + C(drops, eggs), or `u64::MAX` if that is less.
#[inline(always)]
pub(super) fn reach(drops: u64, eggs: u64) -> u64 {
    let (mut ways, mut floors) = (1u128, 0u128);
    for broken in 0..eggs.min(drops) {
        ways = ways * (drops - broken) as u128 / (broken + 1) as u128;
        floors += ways;
        if floors >= u64::MAX as u128 {
            return u64::MAX;
        }
    }
    floors as u64
}
