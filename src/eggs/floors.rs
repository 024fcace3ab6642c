//! Reach, however many digits it has.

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
