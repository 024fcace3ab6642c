//! The chances that a structure takes, which no prepared test can foresee.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

/// A linear congruential generator, of which only the high bits are used.
pub(crate) struct Coin(u64);

/// Copies that made the same tosses would merge into one long chain.
impl Clone for Coin {
    fn clone(&self) -> Coin {
        Coin::new()
    }
}

impl Coin {
    pub(crate) fn new() -> Coin {
        Coin(RandomState::new().build_hasher().finish())
    }

    /// Any of `0..count`.
    #[inline]
    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(0xD134_2543_DE82_EF95).wrapping_add(1);
        ((self.0 as u128 * count as u128) >> 64) as usize
    }
}
