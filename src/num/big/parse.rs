//! Big integers from text.
//!
//! Limbs are decimal, so each twelve digits from the right are one limb, and parsing is linear.
//! Eight digits are converted as one word: neighbours fold into pairs, fours, and then the whole.

use std::convert::TryInto;
use std::fmt;
use std::str::FromStr;

use super::{BigInt, Natural};

/// Text that is not digits after an optional sign.
///
/// ```
/// assert!("12e3".parse::<ojkit::num::BigInt>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseBigIntError(());

impl fmt::Display for ParseBigIntError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("expected digits, after an optional sign")
    }
}

impl std::error::Error for ParseBigIntError {}

impl FromStr for BigInt {
    type Err = ParseBigIntError;

    fn from_str(text: &str) -> Result<BigInt, ParseBigIntError> {
        BigInt::from_text(text.as_bytes()).ok_or(ParseBigIntError(()))
    }
}

impl BigInt {
    pub(crate) fn from_text(text: &[u8]) -> Option<BigInt> {
        let digits = match text {
            [b'+' | b'-', digits @ ..] | digits => digits,
        };
        Natural::from_digits(digits).map(|size| BigInt::new(text[0] == b'-', size))
    }
}

impl Natural {
    pub(crate) fn from_digits(digits: &[u8]) -> Option<Natural> {
        if digits.is_empty() || !digits.iter().fold(true, |all, byte| all & byte.is_ascii_digit()) {
            return None;
        }
        let limb = |digits: &[u8]| match digits.len() {
            12 => eight(&digits[..8]) / 10_000 * 100_000_000 + eight(&digits[4..]),
            _ => digits.iter().fold(0, |limb, digit| 10 * limb + (digit & 15) as u64),
        };
        let mut number = Natural { limbs: digits.rchunks(12).map(limb).collect() };
        number.trim();
        Some(number)
    }
}

#[inline]
fn eight(digits: &[u8]) -> u64 {
    let ones = u64::from_le_bytes(digits.try_into().unwrap()) & 0x0F0F_0F0F_0F0F_0F0F;
    let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}
