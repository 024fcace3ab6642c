//! Decimal digits, eight at a time in a `u64`.
//!
//! 1234567 is halved into 0123 and 4567, then into four pairs, then into the bytes of "01234567";
//! one multiplication by a reciprocal divides all the parts at once. A shift drops the leading
//! zero, and all eight bytes are copied whatever the length, so nothing branches on it.

const ZEROS: u64 = 0x3030_3030_3030_3030;

/// The digits of `value`, below 10^8, with the first in the lowest byte.
#[inline]
pub(crate) fn eight(value: u64) -> u64 {
    let fours = (value / 10_000) | (value % 10_000) << 32;
    let high = (fours * 5243) >> 19 & 0x7F_0000_007F;
    let twos = high | (fours - high * 100) << 16;
    let high = (twos * 103) >> 10 & 0x000F_000F_000F_000F;
    high | (twos - high * 10) << 8 | ZEROS
}

#[inline]
pub(crate) fn push(text: &mut Vec<u8>, value: u64) {
    if value >= 100_000_000 {
        push(text, value / 100_000_000);
        return text.extend_from_slice(&eight(value % 100_000_000).to_le_bytes());
    }
    let digits = eight(value);
    let zeros = ((digits ^ ZEROS) | 1 << 56).trailing_zeros() as usize / 8;
    text.extend_from_slice(&(digits >> (8 * zeros)).to_le_bytes());
    text.truncate(text.len() - zeros);
}
