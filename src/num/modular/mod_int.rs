use std::fmt;

use super::{Constant, Modulus, Operand, Runtime};
use crate::num::euclid::{inverse_mod, power};
use crate::num::primitive::{Primitive, fit};

/// A modint: an integer modulo any number from 1 to 2^32 - 1. It is named by [`Mod`] or [`DynMod`].
///
/// `+`, `-` and `*` take O(1), and `/` takes O(log modulus) and panics if there is no inverse.
/// Either side may be a reference or a plain integer, and so may the right side of `==`. It can be
/// summed, multiplied out, read and printed, and it sorts by its [`value`](Self::value).
///
/// Before a method, write `(m * 2).pow(3)` or `(2u32 * m).pow(3)`: Rust settles the type of a bare
/// number on the left too late.
///
/// ```
/// # use ojkit::contest::*;
/// type Mint = Mod998244353;
///
/// let factorial: Mint = (1..=20).map(Mint::new).product();
/// assert_eq!((factorial / 2 + 1).to_string(), "699910447");
/// assert!(1 - 2 * Mint::new(3) == -5);
/// ```
#[doc(alias = "mint", alias = "modular")]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ModInt<M> {
    /// Below the modulus.
    pub(crate) value: u32,
    pub(crate) modulus: M,
}

/// A static modint: an integer modulo `M`, in four bytes. Making one panics if `M` is 0.
///
/// ```
/// assert_eq!(ojkit::num::Mod::<10>::new(-3).value(), 7);
/// ```
#[doc(alias = "static_modint", alias = "StaticModInt", alias = "modint")]
pub type Mod<const M: u32> = ModInt<Constant<M>>;

/// A modint for the prime 998244353, for which convolution is quickest.
///
/// ```
/// assert_eq!(ojkit::num::Mod998244353::new(-1).value(), 998_244_352);
/// ```
#[doc(alias = "modint998244353")]
pub type Mod998244353 = Mod<998_244_353>;

/// A modint for the prime 10^9 + 7.
///
/// ```
/// assert_eq!(ojkit::num::Mod1000000007::new(-1).value(), 1_000_000_006);
/// ```
#[doc(alias = "modint1000000007")]
pub type Mod1000000007 = Mod<1_000_000_007>;

/// A dynamic modint: an integer whose modulus is given at run time, in eight bytes.
///
/// A value keeps the modulus that it was made with. Mixing two moduli in one operation panics.
///
/// ```
/// # use ojkit::contest::*;
/// DynMod::set_modulus(13);
/// assert_eq!(DynMod::new(2).pow(12).value(), 1);
/// ```
#[doc(alias = "dynamic_modint", alias = "DynamicModInt", alias = "modint")]
pub type DynMod = ModInt<Runtime>;

impl<M: Modulus> ModInt<M> {
    /// The remainder of an integer of any type and sign, in O(1).
    ///
    /// Panics if the modulus is 0, or has not been set.
    ///
    /// ```
    /// assert_eq!(ojkit::num::Mod::<7>::new(u128::MAX).value(), 3);
    /// ```
    #[inline]
    #[track_caller]
    pub fn new(value: impl Operand<M>) -> Self {
        let modulus = value.usual_modulus();
        value.under(modulus)
    }

    /// The remainder, from 0 up, in O(1).
    ///
    /// ```
    /// assert_eq!(ojkit::num::Mod::<7>::new(9).value(), 2);
    /// ```
    #[doc(alias = "val")]
    #[inline]
    pub fn value(self) -> u32 {
        self.value
    }

    /// Its modulus, in O(1).
    ///
    /// ```
    /// assert_eq!(ojkit::num::Mod::<7>::new(9).modulus(), 7);
    /// ```
    #[inline]
    pub fn modulus(self) -> u32 {
        self.modulus.get()
    }

    /// The modular power, in O(log exponent). The power 0 of anything is 1.
    ///
    /// Panics if `exponent` is 2^64 or more in size, or is negative where there is no inverse.
    ///
    /// ```
    /// assert_eq!(ojkit::num::Mod::<1000>::new(2).pow(10).value(), 24);
    /// ```
    #[doc(alias = "modpow")]
    #[track_caller]
    pub fn pow(self, exponent: impl Primitive) -> Self {
        let ((minus, size), one) = (exponent.sign_and_size(), self.like(1));
        power(one, if minus { one.times_inverse(self) } else { self }, fit(size), |&a, &b| a * b)
    }

    /// The modular inverse, if it shares no factor with the modulus, in O(log modulus).
    ///
    /// ```
    /// use ojkit::num::Mod;
    ///
    /// assert_eq!(Mod::<10>::new(3).inverse(), Some(Mod::new(7)));
    /// assert_eq!(Mod::<10>::new(4).inverse(), None);
    /// ```
    #[doc(alias = "inv", alias = "recip")]
    pub fn inverse(self) -> Option<Self> {
        self.reciprocal()
    }

    /// The library calls this, as a call of `inverse` keeps every method of that name in a bundle.
    pub(crate) fn reciprocal(self) -> Option<Self> {
        inverse_mod(self.value.into(), self.modulus().into()).map(|inverse| self.like(inverse))
    }

    /// `value` under the same modulus.
    #[inline(always)]
    pub(crate) fn like(self, value: u64) -> Self {
        ModInt { value: self.modulus.reduce(value), ..self }
    }

    /// The sum of the products of `a` and `b` under its modulus, which is divided only at the end.
    #[inline(always)]
    pub(crate) fn dot(self, a: &[Self], b: &[Self]) -> Self {
        let sum: u128 = a.iter().zip(b).map(|(x, y)| x.value as u128 * y.value as u128).sum();
        if sum >> 64 == 0 {
            return self.like(sum as u64);
        }
        self.like((self.like((sum >> 32) as u64).value as u64) << 32 | sum as u32 as u64)
    }
}

impl ModInt<Runtime> {
    /// Sets the modulus of the values that this thread makes or reads from now on, in O(1).
    ///
    /// Panics if it is 0.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// DynMod::set_modulus(10);
    /// assert_eq!(DynMod::new(123).value(), 3);
    /// ```
    #[doc(alias = "set_mod")]
    #[track_caller]
    pub fn set_modulus(modulus: u32) {
        Runtime::new(modulus).make_current();
    }

    /// `value` under a modulus of its own, in O(1). Panics if that is 0.
    ///
    /// Products are somewhat slower unless it is also the modulus that was set.
    ///
    /// ```
    /// assert_eq!((ojkit::num::DynMod::with_modulus(7, 10) * 3).value(), 1);
    /// ```
    #[track_caller]
    pub fn with_modulus(value: impl Operand<Runtime>, modulus: u32) -> Self {
        value.under(Runtime::new(modulus))
    }
}

impl<M: Modulus> Default for ModInt<M> {
    #[inline]
    #[track_caller]
    fn default() -> Self {
        ModInt { value: 0, modulus: M::current() }
    }
}

/// Any integer that fits an `i128`, reduced.
impl<M: Modulus> std::str::FromStr for ModInt<M> {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<i128>().map(ModInt::new)
    }
}

impl<M> fmt::Display for ModInt<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.value, f)
    }
}

impl<M> fmt::Debug for ModInt<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
