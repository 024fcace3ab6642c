//! Decimal digits, eight at a time.
//!
//! 1234567 is the groups 0123 and 4567. Two look-ups give "01234567" in one `u64`; a shift drops
//! the leading zero, and all eight bytes are copied whatever the length, so nothing branches on it.

const ZEROS: u64 = 0x3030_3030_3030_3030;

static GROUPS: [[u8; 4]; 10_000] = {
    let (mut groups, mut n) = ([[0; 4]; 10_000], 0);
    while n < 10_000 {
        let digits = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        groups[n] = (digits as u32 | ZEROS as u32).to_le_bytes();
        n += 1;
    }
    groups
};

#[inline]
pub(crate) fn four(value: u32) -> [u8; 4] {
    GROUPS[value as usize]
}

/// The first digit is the lowest byte.
#[inline]
pub(crate) fn eight(value: u32) -> u64 {
    let group = |n| u32::from_le_bytes(four(n)) as u64;
    group(value / 10_000) | group(value % 10_000) << 32
}

#[inline]
pub(crate) fn push(text: &mut Vec<u8>, value: u64) {
    if value >= 100_000_000 {
        push(text, value / 100_000_000);
        return text.extend_from_slice(&eight((value % 100_000_000) as u32).to_le_bytes());
    }
    let digits = eight(value as u32);
    let zeros = ((digits ^ ZEROS) | 1 << 56).trailing_zeros() as usize / 8;
    text.extend_from_slice(&(digits >> (8 * zeros)).to_le_bytes());
    text.truncate(text.len() - zeros);
}
