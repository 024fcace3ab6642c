//! Binomial coefficients from tables of factorials.
//!
//! C(5, 2) is 5! / (2! 3!). One inverse is enough for a table of all of them, as 1/4! is 5 * 1/5!.
//! A long table keeps only every fourth entry, for memory is slower than a few products: 10! is
//! 8! * 9 * 10, and 1/10! is 11 * 12 * 1/12!.

use super::modulus::Barrett;
use super::{ModInt, Modulus};
use crate::collections::bounds;
use crate::cpu::prefetch_far;

/// A table up to here has every entry.
const DENSE: usize = 1 << 20;

/// Factorials and binomial coefficients, modulo a prime that is above all their arguments.
///
/// ```
/// # use ojkit::prelude::*;
/// let table = Binomials::<Mod998244353>::new(100);
/// assert_eq!(table.choose(52, 5).value(), 2_598_960);
/// ```
#[derive(Clone, Debug)]
pub struct Binomials<T> {
    /// n! and its inverse, for each multiple of 2^`shift`. Factors above `most` count as 1.
    table: Vec<[u32; 2]>,
    shift: u32,
    most: usize,
    one: T,
    divisor: Barrett,
}

impl<M: Modulus> Binomials<ModInt<M>> {
    /// For arguments up to `most`, in O(most).
    ///
    /// Panics if the modulus has a prime factor that is at most `most`.
    ///
    /// ```
    /// let table = ojkit::num::Binomials::<ojkit::num::Mod<7>>::new(6);
    /// assert_eq!(table.factorial(6).value(), 6);
    /// ```
    #[track_caller]
    pub fn new(most: usize) -> Self {
        let one = ModInt::<M>::new(1u32);
        assert!(most < one.modulus() as usize, "{}! has no inverse modulo {}", most, one.modulus());
        let (shift, divisor) = (if most <= DENSE { 0 } else { 2 }, Barrett::new(one.modulus()));
        let mut this = Binomials { table: Vec::new(), shift, most, one, divisor };
        // At first, the second of an entry is the step from the one before.
        let (mut table, mut running) =
            (vec![[one.value; 2]; this.at_or_after(most) + 1], one.value);
        for (at, entry) in table.iter_mut().enumerate().skip(1) {
            let last = (at << shift).min(most);
            let step = if shift == 0 {
                last as u32
            } else {
                this.times_between(last as u32, 4 * at - 4, last - 1)
            };
            running = this.times(running, step);
            *entry = [running, step];
        }
        running = match this.wrap(running).inverse() {
            Some(inverse) => inverse.value,
            None => panic!("{}! has no inverse modulo {}", most, one.modulus()),
        };
        for entry in table.iter_mut().rev() {
            running = this.times(running, std::mem::replace(&mut entry[1], running));
        }
        this.table = table;
        this
    }

    /// The ways to choose `k` of `n` things, in O(1): 0 if `k` is above `n`.
    ///
    /// Panics if `n` is past the table.
    ///
    /// ```
    /// # let table = ojkit::num::Binomials::<ojkit::num::Mod<101>>::new(9);
    /// assert_eq!((table.choose(5, 2).value(), table.choose(2, 5).value()), (10, 0));
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn choose(&self, n: usize, k: usize) -> ModInt<M> {
        self.wrap(self.times(self.arrange(n, k).value, self.inverse_factorial(k.min(n)).value))
    }

    /// The ways to put `k` of `n` things in a row, in O(1): 0 if `k` is above `n`.
    ///
    /// Panics if `n` is past the table.
    ///
    /// ```
    /// # let table = ojkit::num::Binomials::<ojkit::num::Mod<101>>::new(9);
    /// assert_eq!(table.arrange(5, 2).value(), 20);
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn arrange(&self, n: usize, k: usize) -> ModInt<M> {
        let ways =
            self.times(self.factorial(n).value, self.inverse_factorial(n.saturating_sub(k)).value);
        self.wrap(ways * (k <= n) as u32)
    }

    /// n!, in O(1). Panics if `n` is past the table.
    ///
    /// ```
    /// # let table = ojkit::num::Binomials::<ojkit::num::Mod<101>>::new(9);
    /// assert_eq!(table.factorial(4).value(), 24);
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn factorial(&self, n: usize) -> ModInt<M> {
        let at = bounds::index(n, self.most + 1) >> self.shift;
        let entry = self.table[at][0];
        self.wrap(if self.shift == 0 { entry } else { self.times_between(entry, 4 * at, n) })
    }

    /// 1 / n!, in O(1). Panics if `n` is past the table.
    ///
    /// ```
    /// # let table = ojkit::num::Binomials::<ojkit::num::Mod<101>>::new(9);
    /// assert_eq!((table.inverse_factorial(4) * 24).value(), 1);
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn inverse_factorial(&self, n: usize) -> ModInt<M> {
        let at = self.at_or_after(bounds::index(n, self.most + 1));
        let (entry, last) = (self.table[at][1], self.most.min(4 * at));
        self.wrap(if self.shift == 0 { entry } else { self.times_between(entry, n, last) })
    }

    /// Starts to load what `choose(n, k)` will need, in O(1). It changes nothing and never panics.
    ///
    /// ```
    /// let binomials = ojkit::num::Binomials::<ojkit::num::Mod<101>>::new(9);
    /// binomials.prefetch(5, 2);
    /// assert_eq!(binomials.choose(5, 2).value(), 10);
    /// ```
    #[inline]
    pub fn prefetch(&self, n: usize, k: usize) {
        prefetch_far(&self.table, n >> self.shift);
        prefetch_far(&self.table, self.at_or_after(k));
        prefetch_far(&self.table, self.at_or_after(n.wrapping_sub(k)));
    }

    #[inline(always)]
    fn at_or_after(&self, n: usize) -> usize {
        n.wrapping_add((1 << self.shift) - 1) >> self.shift
    }

    /// `value` times `high`! / `low`!, which are three apart at most.
    #[inline(always)]
    fn times_between(&self, value: u32, low: usize, high: usize) -> u32 {
        // n + 1 below `high`, and else 1. The borrow is a mask, as a branch could not be predicted.
        let next = |n: usize| (n as u32 & ((n as u64).wrapping_sub(high as u64) >> 32) as u32) + 1;
        self.times(self.times(next(low), next(low + 1)), self.times(next(low + 2), value))
    }

    #[inline(always)]
    fn times(&self, a: u32, b: u32) -> u32 {
        self.divisor.reduce(a as u64 * b as u64)
    }

    #[inline(always)]
    fn wrap(&self, value: u32) -> ModInt<M> {
        ModInt { value, ..self.one }
    }
}
