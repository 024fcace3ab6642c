//! What can be undone.
//!
//! Adding 5 is undone by adding -5, so a structure may take a part out of a sum without folding
//! the rest again. No value undoes a minimum.

use std::ops::{BitXor, Neg, Not};

use super::{Affine, Field, Monoid, Pair, Ring, Sum, Xor};

/// A group: a [`Monoid`] in which every value has an inverse. It need not commute.
///
/// [`Sum`] of a signed or modular type is one, as are [`Xor`], [`Affine`] over a field if no factor
/// is 0, and a [`Pair`] of groups.
///
/// ```
/// # use ojkit::contest::*;
/// use ojkit::algebra::Group;
///
/// assert_eq!((Sum.inverse_of(&5), Xor.inverse_of(&5)), (-5, 5));
/// ```
pub trait Group<T>: Monoid<T> {
    /// What gives the identity on either side of `value`.
    fn inverse_of(&self, value: &T) -> T;
}

impl<T: Ring + Neg<Output = T>> Group<T> for Sum {
    #[inline(always)]
    fn inverse_of(&self, value: &T) -> T {
        -value.clone()
    }
}

impl<T: Copy + Default + Not<Output = T> + BitXor<Output = T>> Group<T> for Xor {
    #[inline(always)]
    fn inverse_of(&self, value: &T) -> T {
        *value
    }
}

impl<T: Field> Group<(T, T)> for Affine {
    fn inverse_of(&self, (factor, shift): &(T, T)) -> (T, T) {
        let inverse = T::one() / factor.clone();
        (inverse.clone(), T::zero() - shift.clone() * inverse)
    }
}

impl<S, T, First: Group<S>, Second: Group<T>> Group<(S, T)> for Pair<First, Second> {
    #[inline(always)]
    fn inverse_of(&self, value: &(S, T)) -> (S, T) {
        (self.0.inverse_of(&value.0), self.1.inverse_of(&value.1))
    }
}
