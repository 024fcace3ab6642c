//! Growing a circle that is larger than the step, a lap at a time.
//!
//! With step 3, seat 0 of 9 becomes 3 of 10, 6 of 11, 9 of 12 and 12 of 13, then wraps to 1 of 14.
//! Each turn closes the gap to the end by `gain` = step - 1, so one division finds the next wrap.
//! Just after a wrap the seat is below `gain`; with `slack` = gain - 1 - seat, the next lap is:
//!
//! ```text
//! (turns, slack) = divmod(size + slack, gain);  size += turns
//! ```

use super::Place;
use crate::num::divisor::Divisor;

/// Below this gain, setting the odometer costs more than it saves.
const ODOMETER_GAIN: u64 = 256;

/// Grows the circle to `people`. Unless it is there already, it must hold at least `step`.
#[inline]
pub(super) fn grow(mut place: Place, step: u64, people: u64) -> Place {
    if let Some(wrapped) = next_wrap(place, step, people) {
        place = last_wrap(wrapped, step - 1, people);
    }
    Place { size: people, seat: place.seat + (people - place.size) * step }
}

/// The place just after the next wrap, if that comes by the size `people`.
#[inline]
pub(super) fn next_wrap(place: Place, step: u64, people: u64) -> Option<Place> {
    let (gap, gain) = (place.size - place.seat, step - 1);
    if ((people - place.size) as u128 * gain as u128) < gap as u128 {
        return None;
    }
    let turns = (gap - 1) / gain + 1;
    Some(Place { size: place.size + turns, seat: turns * gain - gap })
}

/// From just after one wrap to just after the last.
fn last_wrap(Place { mut size, seat }: Place, gain: u64, people: u64) -> Place {
    if gain == 1 {
        // With step 2 the seat after a wrap is 0, and each lap doubles the size.
        return Place { size: size << (63 - (people / size).leading_zeros()), seat };
    }
    let mut slack = gain - 1 - seat;
    if gain >= ODOMETER_GAIN {
        turn_odometer(&mut size, &mut slack, gain, people.min(gain.saturating_pow(3)));
    }
    // `total` is size + slack. Updating it in one step keeps the chain between divisions short.
    let (divisor, mut total) = (Divisor::new(gain), size + slack);
    loop {
        let turns = divisor.quotient(total);
        if size + turns > people {
            return Place { size, seat: gain - 1 - (total - size) };
        }
        total = total + size - turns * (gain - 1);
        size += turns;
    }
}

/// Makes most of the laps that stay below `limit`, at most gain^3, by additions alone.
///
/// Write the size in base `gain`, with the slack as one more digit on its right. A lap then adds
/// each digit to its right-hand neighbour, with carries. With gain 10, size 123 and slack 4 make
/// 1234 + 123 = 1357: size 135 and slack 7, just as divmod(127, 10) says.
fn turn_odometer(size: &mut u64, slack: &mut u64, gain: u64, limit: u64) {
    // A lap that starts with size / gain below this ends within the limit.
    let goal = (limit / gain).saturating_sub(limit / gain / gain + 1);
    // `last` and `middle` are stored as digit - gain, so that reaching `gain` overflows the u64.
    let mut last = slack.wrapping_sub(gain);
    let mut low = *size % gain;
    let mut middle = (*size / gain % gain).wrapping_sub(gain);
    let mut high = *size / gain / gain;
    loop {
        let stop = goal.saturating_sub(high * gain).min(gain) as i64 - gain as i64;
        while (middle as i64) < stop {
            let (sum, into_low) = last.overflowing_add(low);
            last = if into_low { sum.wrapping_sub(gain) } else { sum };
            let (sum, into_middle) = low.overflowing_add(middle);
            // Adding the carry last keeps it off the critical path, though `low` may then be `gain`.
            low = if into_middle { sum } else { sum.wrapping_add(gain) } + into_low as u64;
            middle = middle.wrapping_add(high + into_middle as u64);
        }
        if (middle as i64) < 0 {
            break;
        }
        middle = middle.wrapping_sub(gain);
        high += 1;
    }
    *size = (high * gain + middle.wrapping_add(gain)) * gain + low;
    *slack = last.wrapping_add(gain);
}
