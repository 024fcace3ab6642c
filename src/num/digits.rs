//! Decimal digits, four at a time.
//!
//! 1234567 has seven digits, so it is taken as the fraction 0.1234567. Times 10^4 that is 1234.567,
//! whose whole part a table spells; the rest gives 5670 in the same way. Twenty digits are always
//! written, and the first seven are kept, so nothing branches on the length.

/// The four digits of each number below 10^4.
static FOURS: [[u8; 4]; 10_000] = {
    let (mut table, mut n) = ([[0; 4]; 10_000], 0);
    while n < 10_000 {
        let digits = n / 1000 + ((n / 100 % 10) << 8) + ((n / 10 % 10) << 16) + ((n % 10) << 24);
        table[n] = (digits as u32 | 0x3030_3030).to_le_bytes();
        n += 1;
    }
    table
};

/// Every power of ten that a `u64` holds.
pub(crate) const POWERS: &[u64; 20] = &{
    let (mut table, mut n) = ([1; 20], 1);
    while n < 20 {
        table[n] = 10 * table[n - 1];
        n += 1;
    }
    table
};

/// The digits of `value`, below 10^8.
#[inline(always)]
pub(crate) fn eight(value: u64) -> [u8; 8] {
    let four = |group: u64| u32::from_le_bytes(FOURS[group as usize]) as u64;
    (four(value / 10_000) | four(value % 10_000) << 32).to_le_bytes()
}

/// Appends a minus sign if `minus`, and `value` in exactly `width` digits, which is 19 at most.
#[inline(always)]
pub(crate) fn push_padded(text: &mut Vec<u8>, minus: bool, value: u64, width: usize) {
    // Rounded up to 64 bits, the fraction is still under one unit of its 19th digit too large.
    let scaled = (value * POWERS[19 - width]) as u128;
    let mut fraction = ((scaled * (u128::MAX / POWERS[19] as u128 + 1)) >> 64) as u64 + 1;
    text.reserve(21);
    let (room, start) = (text.as_mut_ptr(), text.len() + minus as usize);
    // SAFETY: the sign and twenty digits fit in the room, and cover the new length.
    unsafe {
        *room.add(text.len()) = b'-';
        for group in 0..5 {
            let product = fraction as u128 * 10_000;
            *room.add(start + 4 * group).cast() = FOURS[(product >> 64) as usize];
            fraction = product as u64;
        }
        text.set_len(start + width);
    }
}

/// Appends a minus sign if `minus`, and `value`.
#[inline(always)]
pub(crate) fn push(text: &mut Vec<u8>, minus: bool, value: u128) {
    if value >= POWERS[19] as u128 {
        return push_long(text, minus, value);
    }
    // 1233 / 4096 is nearly the logarithm of 2.
    let odd = value as u64 | 1;
    let guess = (64 - odd.leading_zeros() as usize) * 1233 / 4096;
    push_padded(text, minus, value as u64, guess + (odd >= POWERS[guess]) as usize);
}

fn push_long(text: &mut Vec<u8>, minus: bool, value: u128) {
    push(text, minus, value / POWERS[19] as u128);
    push_padded(text, false, (value % POWERS[19] as u128) as u64, 19);
}
