//! Growing a circle that is smaller than the step, one person at a time.
//!
//! 100 leaves remainders 22, 19, 16, ... 1 on division by 26, 27, 28, ... 33: while the quotient
//! stays 3, the remainder falls by 3. So one division serves a whole run of sizes.

use super::Place;

/// Grows the circle to `people`, at most `step`, unless it is that large already.
#[inline]
pub(super) fn grow(place: Place, step: u64, people: u64) -> Place {
    let Place { mut size, mut seat } = place;
    while size < people {
        let (quotient, mut remainder) = (step / (size + 1), step % (size + 1));
        // A run is about size / quotient long; the end of a short one is not worth finding.
        let last = if quotient > size / 8 { size + 1 } else { people.min(step / quotient) };
        while size < last {
            size += 1;
            seat = (seat + remainder).min(seat.wrapping_add(remainder.wrapping_sub(size)));
            remainder = remainder.wrapping_sub(quotient);
        }
    }
    Place { size, seat }
}
