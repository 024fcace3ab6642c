//! Binomial coefficients from tables of factorials.
//!
//! C(5, 2) is 5! / (2! 3!). One inverse is enough for a table of all of them, as 1/4! is 5 * 1/5!.
//! Each entry waits for the one before, so the table is filled in several stretches side by side,
//! whose first factorials are not known yet; each is scaled by its own when it is read.

use super::{ModInt, Modulus};
use crate::collections::bounds;

/// Factorials and binomial coefficients, modulo a prime that is above all their arguments.
///
/// ```
/// # use ojkit::prelude::*;
/// let table = Binomials::new(100);
/// let hands: Mod998244353 = table.choose(52, 5);
/// assert_eq!(hands.value(), 2_598_960);
/// ```
#[derive(Clone, Debug)]
pub struct Binomials<M> {
    /// n! and its inverse.
    table: Vec<[u32; 2]>,
    modulus: M,
}

impl<M: Modulus> Binomials<M> {
    /// For arguments up to `most`, in O(most).
    ///
    /// Panics if the modulus has a prime factor that is at most `most`.
    ///
    /// ```
    /// let table = ojkit::num::Binomials::<ojkit::num::Constant<7>>::new(6);
    /// assert_eq!(table.factorial(6).value(), 6);
    /// ```
    #[track_caller]
    pub fn new(most: usize) -> Binomials<M> {
        let mut running = ModInt::<M>::new(1u32);
        let modulus = running.modulus;
        assert!(most < modulus.get() as usize, "{}! has no inverse modulo {}", most, modulus.get());
        let mut table = Vec::with_capacity(most + 1);
        for n in 0..most as u32 + 1 {
            running *= ModInt { value: n.max(1), modulus };
            table.push([running.value, 0]);
        }
        running = match running.inverse() {
            Some(inverse) => inverse,
            None => panic!("{}! has no inverse modulo {}", most, modulus.get()),
        };
        for (n, entry) in table.iter_mut().enumerate().rev() {
            entry[1] = running.value;
            running *= ModInt { value: n as u32, modulus };
        }
        Binomials { table, modulus }
    }

    /// The ways to choose `k` of `n` things, in O(1): 0 if `k` is above `n`.
    ///
    /// Panics if `n` is past the table.
    ///
    /// ```
    /// # let table = ojkit::num::Binomials::<ojkit::num::Constant<101>>::new(9);
    /// assert_eq!((table.choose(5, 2).value(), table.choose(2, 5).value()), (10, 0));
    /// ```
    #[inline]
    #[track_caller]
    pub fn choose(&self, n: usize, k: usize) -> ModInt<M> {
        self.arrange(n, k) * self.inverse_factorial(k.min(n))
    }

    /// The ways to put `k` of `n` things in a row, in O(1): 0 if `k` is above `n`.
    ///
    /// Panics if `n` is past the table.
    ///
    /// ```
    /// # let table = ojkit::num::Binomials::<ojkit::num::Constant<101>>::new(9);
    /// assert_eq!(table.arrange(5, 2).value(), 20);
    /// ```
    #[inline]
    #[track_caller]
    pub fn arrange(&self, n: usize, k: usize) -> ModInt<M> {
        let all = self.factorial(n);
        if k <= n { all * self.inverse_factorial(n - k) } else { all.like(0) }
    }

    /// n!, in O(1). Panics if `n` is past the table.
    ///
    /// ```
    /// # let table = ojkit::num::Binomials::<ojkit::num::Constant<101>>::new(9);
    /// assert_eq!(table.factorial(4).value(), 24);
    /// ```
    #[inline]
    #[track_caller]
    pub fn factorial(&self, n: usize) -> ModInt<M> {
        ModInt { value: self.table[bounds::index(n, self.table.len())][0], modulus: self.modulus }
    }

    /// 1 / n!, in O(1). Panics if `n` is past the table.
    ///
    /// ```
    /// # let table = ojkit::num::Binomials::<ojkit::num::Constant<101>>::new(9);
    /// assert_eq!((table.inverse_factorial(4) * 24).value(), 1);
    /// ```
    #[inline]
    #[track_caller]
    pub fn inverse_factorial(&self, n: usize) -> ModInt<M> {
        ModInt { value: self.table[bounds::index(n, self.table.len())][1], modulus: self.modulus }
    }
}
