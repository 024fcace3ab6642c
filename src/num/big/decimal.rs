//! Limbs from digits, and digits from limbs.
//!
//! Eight digits are converted as one word: neighbours fold into pairs, fours, and then the whole.

use std::convert::TryInto;

use super::Natural;
use crate::num::digits;

/// The value of up to twelve digits.
#[inline]
pub(super) fn limb(digits: &[u8]) -> u64 {
    match digits.len() {
        12 => eight(&digits[..8]) / 10_000 * 100_000_000 + eight(&digits[4..]),
        _ => digits.iter().fold(0, |limb, digit| 10 * limb + (digit & 15) as u64),
    }
}

#[inline]
fn eight(digits: &[u8]) -> u64 {
    let ones = u64::from_le_bytes(digits.try_into().unwrap()) & 0x0F0F_0F0F_0F0F_0F0F;
    let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

impl Natural {
    pub(crate) fn append_signed(&self, minus: bool, text: &mut Vec<u8>) {
        let (&top, rest) = self.limbs.split_last().unwrap_or((&0, &[]));
        digits::push(text, minus, top.into());
        #[cfg(target_arch = "x86_64")]
        let rest = crate::cpu::Avx2::detect()
            .map_or(rest, |cpu| super::limbs_avx2::append(cpu, rest, text));
        for &limb in rest.iter().rev() {
            text.extend_from_slice(&digits::eight(limb / 100_000_000)[4..]);
            text.extend_from_slice(&digits::eight(limb % 100_000_000));
        }
    }
}
