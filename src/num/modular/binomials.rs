//! Binomial coefficients from tables of factorials.
//!
//! C(5, 2) is 5! / (2! 3!). One inverse is enough for a table of all of them, as 1/4! is 5 * 1/5!.
//! A long table keeps only every fourth entry, for memory is slower than a few products: 10! is
//! 8! * 9 * 10, and 1/10! is 11 * 12 * 1/12!.

use super::{ModInt, Modulus};
use crate::collections::bounds;
use crate::cpu::prefetch;

/// A table up to here has every entry.
const DENSE: usize = 1 << 20;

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
    /// n! and its inverse, for each multiple of 2^`shift`. Factors above `most` count as 1.
    table: Vec<[u32; 2]>,
    shift: u32,
    most: usize,
    one: ModInt<M>,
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
        let (one, shift) = (ModInt::<M>::new(1u32), if most <= DENSE { 0 } else { 2 });
        assert!(most < one.modulus() as usize, "{}! has no inverse modulo {}", most, one.modulus());
        let (mut binomials, mut running) = (Binomials { table: Vec::new(), shift, most, one }, one);
        // At first, the second of an entry is the step from the one before.
        let entry = |at: usize| {
            let (last, before) = ((at << shift).min(most), at.saturating_sub(1) << shift);
            let step = if shift == 0 {
                one.like(at.max(1) as u64)
            } else {
                binomials.between(before.min(most), last)
            };
            running *= step;
            [running.value, step.value]
        };
        binomials.table = (0..(most >> shift) + 1 + shift.min(1) as usize).map(entry).collect();
        running = match running.inverse() {
            Some(inverse) => inverse,
            None => panic!("{}! has no inverse modulo {}", most, one.modulus()),
        };
        for entry in binomials.table.iter_mut().rev() {
            running *= ModInt { value: std::mem::replace(&mut entry[1], running.value), ..one };
        }
        binomials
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
        let at = bounds::index(n, self.most + 1) >> self.shift;
        let entry = ModInt { value: self.table[at][0], ..self.one };
        if self.shift == 0 { entry } else { entry * self.between(at << 2, n) }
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
        let at = self.at_or_after(bounds::index(n, self.most + 1));
        let entry = ModInt { value: self.table[at][1], ..self.one };
        if self.shift == 0 { entry } else { entry * self.between(n, (at << 2).min(self.most)) }
    }

    /// Starts to load what `choose(n, k)` will need, in O(1). It changes nothing and never panics.
    ///
    /// ```
    /// ojkit::num::Binomials::<ojkit::num::Constant<101>>::new(9).prefetch(5, 2);
    /// ```
    #[inline]
    pub fn prefetch(&self, n: usize, k: usize) {
        prefetch(&self.table, n >> self.shift);
        prefetch(&self.table, self.at_or_after(k));
        prefetch(&self.table, self.at_or_after(n.wrapping_sub(k)));
    }

    #[inline(always)]
    fn at_or_after(&self, n: usize) -> usize {
        n.wrapping_add((1 << self.shift) - 1) >> self.shift
    }

    /// `high`! / `low`!, which are four apart at most.
    #[inline(always)]
    fn between(&self, low: usize, high: usize) -> ModInt<M> {
        // Arithmetic, as a branch here could not be predicted.
        let factor = |more: usize| (low + more - 1) as u64 * (low + more <= high) as u64 + 1;
        self.one.like(factor(1) * factor(2)) * self.one.like(factor(3) * factor(4))
    }
}
