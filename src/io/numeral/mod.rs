//! Numbers converted in place, sixteen digits at a time.
//!
//! Of `1234 56`, a mask of the bytes that are no digits shows that the run ends after four. The
//! sixteen bytes that end there are loaded, all but the last four are cleared, and neighbours are
//! folded together: 1 2 3 4 become 12 and 34, then 1234. Nothing branches on a run's length.
//! Whatever is unusual is declined, and left to `str::parse`.

#[cfg(any(test, not(target_arch = "x86_64")))]
mod portable;
#[cfg(target_arch = "x86_64")]
mod sse2;

use std::convert::{TryFrom, TryInto};

#[cfg(not(target_arch = "x86_64"))]
use self::portable::digits;
#[cfg(target_arch = "x86_64")]
use self::sse2::digits;
use super::source::{MARGIN, Window};
use crate::num::digits::POWERS;

/// The integer at the start of `window`'s field, and its length.
#[inline(always)]
pub(crate) fn integer<T: TryFrom<i128>>(window: &Window) -> Option<(T, usize)> {
    let minus = T::try_from(-1).is_ok() && window[MARGIN] == b'-';
    let sign = 1 - 2 * minus as i64;
    let fit = |number: i128, length| Some((T::try_from(number).ok()?, length));
    let (first, length) = digits(around(window, 0), minus);
    if length < 16 {
        return fit((first as i64 * sign).into(), length).filter(|_| length > minus as usize);
    }
    let (second, more) = digits(around(window, 16), false);
    let size = first as i128 * POWERS[more] as i128 + second as i128;
    if more < 16 {
        return fit(size * sign as i128, 16 + more);
    }
    let (third, more) = digits(around(window, 32), false);
    // Any 38 digits fit.
    let size = (more < 7 + minus as usize).then(|| size * POWERS[more] as i128 + third as i128)?;
    fit(size * sign as i128, 32 + more)
}

/// A plain decimal such as `-12.5`, with at most 15 digits.
pub(super) struct Decimal {
    pub(super) is_negative: bool,
    /// Its digits without the point.
    pub(super) digits: u64,
    /// What they are divided by.
    pub(super) scale: u64,
    pub(super) length: usize,
}

/// The decimal at the start of `window`'s field.
#[inline(always)]
pub(super) fn decimal(window: &Window) -> Option<Decimal> {
    let is_negative = window[MARGIN] == b'-';
    let (whole, point) = digits(around(window, 0), is_negative);
    let has_point = window[MARGIN + point] == b'.';
    let (fraction, decimals) =
        if has_point { digits(around(window, point + 1), false) } else { (0, 0) };
    let (scale, minus) = (POWERS[decimals], is_negative as usize);
    (point > minus && point - minus + decimals <= 15).then(|| Decimal {
        is_negative,
        digits: whole * scale + fraction,
        scale,
        length: point + has_point as usize + decimals,
    })
}

/// The sixteen bytes on each side of the place `at` in the field.
#[inline(always)]
fn around(window: &Window, at: usize) -> &[u8; 32] {
    window[MARGIN + at - 16..][..32].try_into().unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random::Random;

    #[test]
    fn the_kernel_equals_its_portable_twin() {
        let mut random = Random::new(5);
        for round in 0..40_000 {
            let (count, minus) = (round % 17, round % 2);
            let mut bytes = [0; 32].map(|_| random.between(0, 255) as u8);
            let digit = || b'0' + if round % 7 == 0 { 9 } else { random.between(0, 9) as u8 };
            bytes[16..16 + count].fill_with(digit);
            bytes[16..16 + minus].fill(b'-');
            assert_eq!(
                digits(&bytes, minus == 1),
                portable::digits(&bytes, minus == 1),
                "{:?}",
                bytes
            );
        }
    }
}
