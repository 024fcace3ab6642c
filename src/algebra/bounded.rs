//! The ends of a type, which are what an empty range has for its maximum and its minimum.

use std::cmp::Reverse;

/// A type with a least and a greatest value: integers, floats, `char`, and pairs and triples of them.
///
/// ```
/// use ojkit::algebra::Bounded;
///
/// assert_eq!(<(u8, f64)>::GREATEST, (255, f64::INFINITY));
/// ```
#[doc(alias = "numeric_limits", alias = "INF")]
pub trait Bounded: Clone + PartialOrd {
    /// No value is below it.
    const LEAST: Self;
    /// No value is above it.
    const GREATEST: Self;
}

macro_rules! bounded {
    ($least:ident $greatest:ident: $($number:ty)*) => {$(
        impl Bounded for $number {
            const LEAST: Self = Self::$least;
            const GREATEST: Self = Self::$greatest;
        }
    )*};
}

bounded!(MIN MAX: u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
bounded!(NEG_INFINITY INFINITY: f32 f64);

impl Bounded for char {
    const LEAST: char = '\0';
    const GREATEST: char = char::MAX;
}

impl<T: Bounded> Bounded for Reverse<T> {
    const LEAST: Self = Reverse(T::GREATEST);
    const GREATEST: Self = Reverse(T::LEAST);
}

impl<A: Bounded, B: Bounded> Bounded for (A, B) {
    const LEAST: Self = (A::LEAST, B::LEAST);
    const GREATEST: Self = (A::GREATEST, B::GREATEST);
}

impl<A: Bounded, B: Bounded, C: Bounded> Bounded for (A, B, C) {
    const LEAST: Self = (A::LEAST, B::LEAST, C::LEAST);
    const GREATEST: Self = (A::GREATEST, B::GREATEST, C::GREATEST);
}
