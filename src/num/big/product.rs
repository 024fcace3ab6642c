//! The product of two big numbers.
//!
//! 12 * 34 is (x + 2)(3x + 4) = 3x^2 + 10x + 8 at x = 10: a convolution, and then carries. Long
//! numbers are cut into pieces of eight digits, three to each two limbs, so that three of the
//! transform's primes hold any column.

use super::Natural;
use super::natural::BASE;
use crate::num::convolution::{mixed_digits, product_len};
use crate::num::transform::PRIMES;

/// While the shorter factor has at most this many limbs, the school method is quicker.
const SHORT: usize = 160;
const PIECE: u64 = 100_000_000;

impl Natural {
    /// Panics if the product would have more than 2^29 digits.
    #[track_caller]
    pub(crate) fn product(&self, other: &Natural) -> Natural {
        let (a, b) = (&self.limbs, &other.limbs);
        let limbs =
            if a.len().min(b.len()) <= SHORT { by_columns(a, b) } else { by_transform(a, b) };
        let mut product = Natural { limbs };
        product.trim();
        product
    }
}

fn by_columns(a: &[u64], b: &[u64]) -> Vec<u64> {
    let mut carry = 0;
    let column = |at: usize| {
        let skipped = (at + 1).saturating_sub(b.len());
        let pairs = a[skipped..].iter().zip(b[..at + 1 - skipped].iter().rev());
        let sum = pairs.fold(carry as u128, |sum, (&x, &y)| sum + x as u128 * y as u128);
        // A column is below 2^88, and the base is 2^12 times 5^12: two short divisions will do.
        let (high, low, odd) = ((sum >> 44) as u64, (sum >> 12) as u32 as u64, BASE >> 12);
        carry = ((high / odd) << 32) + ((high % odd) << 32 | low) / odd;
        (sum as u64).wrapping_sub(carry.wrapping_mul(BASE))
    };
    (0..a.len() + b.len()).map(column).collect()
}

#[track_caller]
fn by_transform(a: &[u64], b: &[u64]) -> Vec<u64> {
    let (a, b) = (pieces(a), pieces(b));
    let len = product_len(a.len(), b.len());
    let digits = mixed_digits(&a, &b, 3, |piece, _| piece);
    let (second, third) = (PRIMES[0] as u64, PRIMES[0] as u64 * PRIMES[1] as u64);
    let mut columns = digits[0][..len].iter().zip(&digits[1][..]).zip(&digits[2][..]);
    // The weight of the third digit is three pieces long, so it reaches two columns ahead.
    let mut ahead = [0; 2];
    let mut piece = || {
        let ((&x, &y), &z) = columns.next().unwrap_or(((&0, &0), &0));
        let sum = ahead[0] + x as u64 + y as u64 * second + z as u64 * (third % PIECE);
        let next = ahead[1] + z as u64 * (third / PIECE % PIECE) + sum / PIECE;
        ahead = [next, z as u64 * (third / PIECE / PIECE)];
        sum % PIECE
    };
    let mut limbs = vec![0; (a.len() + b.len() + 2) / 3 * 2];
    for pair in limbs.chunks_exact_mut(2) {
        let (low, middle, high) = (piece(), piece(), piece());
        pair.copy_from_slice(&[low + middle % 10_000 * PIECE, middle / 10_000 + high * 10_000]);
    }
    limbs
}

fn pieces(limbs: &[u64]) -> Vec<u32> {
    let mut pieces = Vec::with_capacity(limbs.len() / 2 * 3 + 3);
    for pair in limbs.chunks(2) {
        let (low, high) = (pair[0], *pair.get(1).unwrap_or(&0));
        let three = [low % PIECE, low / PIECE + high % 10_000 * 10_000, high / 10_000];
        pieces.extend_from_slice(&three.map(|piece| piece as u32));
    }
    pieces
}
