//! A weighted sum and its exact quotient, in one pass from the top limb down.
//!
//! In base ten, 3 * 28 / 7 has the columns 6 and 24. 6 / 7 is 0 and leaves 6; 84 / 7 is 12, whose 1
//! moves up a column. As that last step mends any column, a quotient may be slightly off too, so a
//! rough reciprocal will do, and each column waits for only two multiplications of the one above.

use super::Natural;
use super::natural::{BASE, carry};

const B: i64 = BASE as i64;
/// This many times B makes any quotient positive, and unsigned division is the quicker.
const LIFT: i64 = Natural::EXACT_SMALL as i64;

impl Natural {
    /// The bound on an exact divisor, and on the sum of its weights' magnitudes.
    pub(crate) const EXACT_SMALL: u64 = 3_600_000;

    /// Becomes the sum of `weights` times itself and the `others`, divided by `divisor`.
    ///
    /// The division must be exact, the result not negative, and `divisor` at least 3. The others
    /// keep their values.
    pub(crate) fn exact_quotient(
        &mut self,
        weights: [i64; 3],
        others: [&mut Natural; 2],
        divisor: i64,
    ) {
        let [second, third] = others;
        let length = self.limbs.len().max(second.limbs.len()).max(third.limbs.len());
        self.limbs.resize(length + 1, 0);
        second.limbs.resize(length, 0);
        third.limbs.resize(length, 0);
        let (limbs, b, c) =
            (&mut self.limbs[..=length], &second.limbs[..length], &third.limbs[..length]);
        let reciprocal = (u64::MAX / divisor as u64) as i64;
        let (mut value, mut quotient, mut above, mut untidy) = (0i64, 0i64, 0, length);
        for at in (0..length).rev() {
            let column = weights[0] * limbs[at] as i64
                + weights[1] * b[at] as i64
                + weights[2] * c[at] as i64;
            // The remainder times B, plus the column; only the parts overflow.
            value = value
                .wrapping_mul(B)
                .wrapping_add(column)
                .wrapping_sub(quotient.wrapping_mul(divisor * B));
            quotient = ((value as i128 * reciprocal as i128) >> 64) as i64;
            let moves_up = ((quotient + LIFT * B) as u64 / BASE) as i64 - LIFT;
            limbs[at + 1] = (above + moves_up) as u64;
            above = quotient - moves_up * B;
            if limbs[at + 1] >= BASE {
                untidy = at + 1;
            }
        }
        limbs[0] = (above + (value - quotient * divisor) / divisor) as u64;
        let untidy = if limbs[0] >= BASE { 0 } else { untidy };
        carry(&mut limbs[untidy..]);
        for number in [self, second, third] {
            number.trim();
        }
    }
}
