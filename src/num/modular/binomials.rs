//! Binomial coefficients from tables of factorials.
//!
//! C(5, 2) is 5! / (2! 3!). One inverse is enough for a table of all of them, as 1/4! is 5 * 1/5!.
//! A long table keeps only every second or fourth entry, for memory is slower than a few products:
//! 10! is 8! * 9 * 10, and 1/10! is 11 * 12 * 1/12!.

use std::fmt;

use super::modulus::Barrett;
use super::{ModInt, Modulus};
use crate::collections::bounds;
use crate::cpu::prefetch_far;

/// A table up to the first has every entry, and one up to the second every other.
const EVERY_ENTRY: usize = 1 << 20;
const EVERY_OTHER: usize = 1 << 22;

#[derive(Clone, Copy)]
struct Entry {
    factorial: u32,
    inverse: u32,
}

/// Binomial coefficients (nCr) and factorials, modulo a prime that is above all their arguments.
///
/// ```
/// # use ojkit::contest::*;
/// let table = Binomials::<Mod998244353>::new(100);
/// assert_eq!(table.choose(52, 5).value(), 2_598_960);
/// ```
#[doc(alias = "nCr", alias = "combinations", alias = "Factorials")]
#[doc(alias = "Comb")]
#[derive(Clone)]
pub struct Binomials<T> {
    /// For each multiple of 2^`shift` below `most`, and then for `most`.
    table: Vec<Entry>,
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
        let shift = (most > EVERY_ENTRY) as u32 + (most > EVERY_OTHER) as u32;
        let divisor = Barrett::new(one.modulus());
        let mut this = Binomials { table: Vec::new(), shift, most, one, divisor };
        // Until the way back, an entry's `inverse` holds the step, its factorial over the last one.
        let mut factorial = one.value;
        let mut table = vec![Entry { factorial, inverse: factorial }; this.at_or_after(most) + 1];
        for (at, entry) in table.iter_mut().enumerate().skip(1) {
            let last = this.argument(at);
            let step = this.times_between(last as u32, (at - 1) << shift, last - 1);
            factorial = this.times(factorial, step);
            *entry = Entry { factorial, inverse: step };
        }
        let mut inverse = match this.wrap(factorial).reciprocal() {
            Some(inverse) => inverse.value,
            None => panic!("{}! has no inverse modulo {}", most, one.modulus()),
        };
        for entry in table.iter_mut().rev() {
            let step = std::mem::replace(&mut entry.inverse, inverse);
            inverse = this.times(inverse, step);
        }
        this.table = table;
        this
    }

    /// nCr: the ways to choose `k` of `n` things, in O(1): 0 if `k` is above `n`.
    ///
    /// Panics if `n` is past the table.
    ///
    /// ```
    /// # let table = ojkit::num::Binomials::<ojkit::num::Mod<101>>::new(9);
    /// assert_eq!((table.choose(5, 2).value(), table.choose(2, 5).value()), (10, 0));
    /// ```
    #[doc(alias = "nCr", alias = "binom", alias = "binomial", alias = "comb")]
    #[inline(always)]
    #[track_caller]
    pub fn choose(&self, n: usize, k: usize) -> ModInt<M> {
        self.wrap(self.times(self.arrange(n, k).value, self.inverse_factorial(k.min(n)).value))
    }

    /// nPr: the ways to put `k` of `n` things in a row, in O(1): 0 if `k` is above `n`.
    ///
    /// Panics if `n` is past the table.
    ///
    /// ```
    /// # let table = ojkit::num::Binomials::<ojkit::num::Mod<101>>::new(9);
    /// assert_eq!(table.arrange(5, 2).value(), 20);
    /// ```
    #[doc(alias = "nPr", alias = "perm", alias = "permutations")]
    #[inline(always)]
    #[track_caller]
    pub fn arrange(&self, n: usize, k: usize) -> ModInt<M> {
        let ways =
            self.times(self.factorial(n).value, self.inverse_factorial(n.saturating_sub(k)).value);
        self.wrap(ways * (k <= n) as u32)
    }

    /// The factorial n!, in O(1). Panics if `n` is past the table.
    ///
    /// ```
    /// # let table = ojkit::num::Binomials::<ojkit::num::Mod<101>>::new(9);
    /// assert_eq!(table.factorial(4).value(), 24);
    /// ```
    #[doc(alias = "fact")]
    #[inline(always)]
    #[track_caller]
    pub fn factorial(&self, n: usize) -> ModInt<M> {
        let at = bounds::index(n, self.most + 1) >> self.shift;
        if self.shift == 0 {
            return self.wrap(self.table[n].factorial);
        }
        self.wrap(self.times_between(self.table[at].factorial, at << self.shift, n))
    }

    /// The inverse factorial 1 / n!, in O(1). Panics if `n` is past the table.
    ///
    /// ```
    /// # let table = ojkit::num::Binomials::<ojkit::num::Mod<101>>::new(9);
    /// assert_eq!((table.inverse_factorial(4) * 24).value(), 1);
    /// ```
    #[doc(alias = "inv_fact", alias = "ifact")]
    #[inline(always)]
    #[track_caller]
    pub fn inverse_factorial(&self, n: usize) -> ModInt<M> {
        let at = self.at_or_after(bounds::index(n, self.most + 1));
        if self.shift == 0 {
            return self.wrap(self.table[n].inverse);
        }
        self.wrap(self.times_between(self.table[at].inverse, n, self.argument(at)))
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

    /// The number whose factorial is entry `at`.
    #[inline(always)]
    fn argument(&self, at: usize) -> usize {
        self.most.min(at << self.shift)
    }

    /// `value` times `high`! / `low`!, which are less than 2^`shift` apart.
    #[inline(always)]
    fn times_between(&self, value: u32, low: usize, high: usize) -> u32 {
        // The factor after `n`, or 1 once that is past `high`. A branch could not be predicted.
        let after = |n: usize| {
            let ones_if_below = ((n as u64).wrapping_sub(high as u64) >> 32) as u32;
            (n as u32 & ones_if_below) + 1
        };
        if self.shift == 0 {
            return value;
        }
        let first = self.times(after(low), value);
        if self.shift == 1 {
            first
        } else {
            self.times(first, self.times(after(low + 1), after(low + 2)))
        }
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

impl<T> fmt::Debug for Binomials<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Binomials(0..={} modulo {})", self.most, self.divisor.modulus)
    }
}
