//! Reals, read and printed exactly as `std` would.
//!
//! 12.5 is 125 / 10. Both are exact as floats, and a division is correctly rounded, so it gives
//! the bits that `str::parse` does. To print it with two decimals, its binary fraction 1/2 is
//! multiplied by 100 in whole numbers, which loses nothing. Other cases go to `std`.

use std::io::Write;

use super::{Fixed, Input, Print, Readable, Result, numeral};
use crate::num::digits::{self, POWERS};

macro_rules! real {
    ($real:ty, $most_scale:expr) => {
        impl Readable for $real {
            #[inline(always)]
            fn read(input: &mut Input) -> Result<$real> {
                let value = input.source().convert(|window| {
                    let numeral::Decimal { is_negative, digits, scale, length } =
                        numeral::decimal(window)?;
                    let is_exact = digits >> <$real>::MANTISSA_DIGITS == 0 && scale <= $most_scale;
                    let divisor = scale as i64 * (1 - 2 * is_negative as i64);
                    is_exact.then(|| (digits as i64 as $real / divisor as $real, length))
                });
                value.map_or_else(|| input.parsed("a real number"), Ok)
            }
        }
    };
}

// The second is the greatest power of ten that the type holds exactly, or more than is ever met.
real!(f32, 10_000_000_000);
real!(f64, 1_000_000_000_000_000);

impl Fixed {
    /// Its whole part and its decimals, unless it is huge, tiny, too long, or exactly on a tie.
    #[inline(always)]
    fn parts(self) -> Option<(u64, u64)> {
        let Fixed(value, decimals) = self;
        let (scale, bits) = (*POWERS.get(decimals)?, value.abs().to_bits());
        // From 2^-12 to 2^64, a float is a whole number of 2^-64ths.
        let shift = (bits >> 52).wrapping_sub(1023 - 12);
        if shift >= 76 {
            return (bits == 0).then(|| (0, 0));
        }
        let exact = ((bits & ((1 << 52) - 1) | 1 << 52) as u128) << shift;
        let scaled = exact as u64 as u128 * scale as u128 + (1 << 63);
        let rounded = (scaled >> 64) as u64;
        let carry = (rounded == scale) as u64;
        (scaled as u64 != 0).then(|| ((exact >> 64) as u64 + carry, rounded - carry * scale))
    }
}

impl Print for Fixed {
    #[inline(always)]
    fn print(&self, text: &mut Vec<u8>) {
        match self.parts().filter(|_| self.1 > 0) {
            None => drop(write!(text, "{}", self)),
            Some((whole, decimals)) => {
                digits::push(text, self.0.is_sign_negative(), whole.into());
                text.push(b'.');
                digits::push_padded(text, false, decimals, self.1);
            }
        }
    }
}
