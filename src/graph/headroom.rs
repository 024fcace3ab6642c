//! What some searches need of a sum beyond `Total`. It stands apart, as a bundle keeps a trait whole.

use std::convert::TryFrom;
use std::ops::Add;

use super::Weight;
use super::weight::Total;

/// It is not exported. Every `Weight::Sum` has it.
#[allow(unreachable_pub)] // Older compilers do not see that public bounds need it.
pub trait Headroom: Total + Add<Output = Self> {
    /// Holds the weight of any path that repeats no node.
    type Wide: Copy + Default + PartialOrd + Add<Output = Self::Wide>;

    const ONE: Self;
    /// At least 2^62 - 1, and yet two of it can be added.
    const FAR: Self;
    const WIDE_LEAST: Self::Wide;
    const WIDE_GREATEST: Self::Wide;

    fn wide(self) -> Self::Wide;

    /// `None` if it does not fit.
    fn narrow(wide: Self::Wide) -> Option<Self>;

    fn roughly(self) -> f64;
}

/// Panics unless a few of `weights` can be added and subtracted.
#[track_caller]
pub(super) fn moderate<W: Weight>(mut weights: impl Iterator<Item = W>)
where
    W::Sum: Headroom,
{
    let is_moderate = |weight: W| weight.widen().roughly().abs() <= (1u64 << 60) as f64;
    assert!(weights.all(is_moderate), "a weight's size must be at most 2^60");
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Headroom for $int {
            type Wide = i128;

            const ONE: $int = 1;
            const FAR: $int = Self::MAX / 2;
            const WIDE_LEAST: i128 = i128::MIN;
            const WIDE_GREATEST: i128 = i128::MAX;

            #[inline(always)]
            fn wide(self) -> i128 { self.into() }

            #[inline(always)]
            fn narrow(wide: i128) -> Option<$int> { Self::try_from(wide).ok() }

            #[inline(always)]
            fn roughly(self) -> f64 { self as f64 }
        }
    )*};
}

integers!(u64 i64);

impl Headroom for f64 {
    type Wide = f64;

    const ONE: f64 = 1.0;
    const FAR: f64 = f64::INFINITY;
    const WIDE_LEAST: f64 = f64::NEG_INFINITY;
    const WIDE_GREATEST: f64 = f64::INFINITY;

    #[inline(always)]
    fn wide(self) -> f64 {
        self
    }

    #[inline(always)]
    fn narrow(wide: f64) -> Option<f64> {
        Some(wide).filter(|wide| wide.is_finite())
    }

    #[inline(always)]
    fn roughly(self) -> f64 {
        self
    }
}
