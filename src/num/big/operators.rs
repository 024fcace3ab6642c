//! The operators of big integers.

use std::borrow::{Borrow, Cow};
use std::iter::{Product, Sum};
use std::ops::{
    Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign,
};

use super::{BigInt, Natural};

/// A [`BigInt`], any integer, or a reference to either. It is not exported.
pub trait BigOperand {
    /// Itself, or a copy that is made big.
    fn as_big(&self) -> Cow<'_, BigInt>;
}

impl<T: Borrow<BigInt>> BigOperand for T {
    fn as_big(&self) -> Cow<'_, BigInt> {
        Cow::Borrowed(self.borrow())
    }
}

macro_rules! operands {
    ($($int:ty)*) => {$(
        impl BigOperand for $int {
            fn as_big(&self) -> Cow<'_, BigInt> {
                Cow::Owned(BigInt::from(*self))
            }
        }

        impl BigOperand for &$int {
            fn as_big(&self) -> Cow<'_, BigInt> {
                Cow::Owned(BigInt::from(**self))
            }
        }
    )*};
}

operands!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! integer_first {
    ($operator:ident $method:ident: $($int:ty)*) => {$(
        integer_first!($operator $method $int, BigInt, $int, &$int);
        integer_first!($operator $method $int, &BigInt, $int, &$int);
    )*};
    ($operator:ident $method:ident $int:ty, $right:ty, $($left:ty),*) => {$(
        impl $operator<$right> for $left {
            type Output = BigInt;

            #[inline]
            #[track_caller]
            fn $method(self, other: $right) -> BigInt {
                BigInt::from(*Borrow::<$int>::borrow(&self)).$method(other)
            }
        }
    )*};
}

macro_rules! operator {
    ($operator:ident $method:ident $assigning:ident $assign:ident $by:ident) => {
        operator!($operator $method $by: BigInt);
        operator!($operator $method $by: &BigInt);
        integer_first!($operator $method: u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

        impl<T: BigOperand> $assigning<T> for BigInt {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = self.$by(&other.as_big());
            }
        }
    };
    ($operator:ident $method:ident $by:ident: $left:ty) => {
        impl<T: BigOperand> $operator<T> for $left {
            type Output = BigInt;

            #[track_caller]
            fn $method(self, other: T) -> BigInt {
                self.$by(&other.as_big())
            }
        }
    };
}

operator!(Add add AddAssign add_assign plus);
operator!(Sub sub SubAssign sub_assign minus);
operator!(Mul mul MulAssign mul_assign signed_product);
operator!(Div div DivAssign div_assign big_quotient);
operator!(Rem rem RemAssign rem_assign big_remainder);

impl Neg for BigInt {
    type Output = BigInt;

    fn neg(self) -> BigInt {
        BigInt::new(!self.is_negative(), self.size)
    }
}

impl Neg for &BigInt {
    type Output = BigInt;

    fn neg(self) -> BigInt {
        -self.clone()
    }
}

/// Each sign is summed apart and in place, so a term costs its own length.
impl<T: BigOperand> Sum<T> for BigInt {
    fn sum<I: Iterator<Item = T>>(terms: I) -> BigInt {
        let mut totals = [Natural::default(), Natural::default()];
        for term in terms {
            let term = term.as_big();
            totals[term.is_negative() as usize] += &term.size;
        }
        let [positive, negative] = totals;
        BigInt::from(positive).plus_signed(true, &negative)
    }
}

/// Factors are paired off, so that a factorial takes O(n log^2 n) and not O(n^2).
impl<T: BigOperand> Product<T> for BigInt {
    fn product<I: Iterator<Item = T>>(factors: I) -> BigInt {
        let mut row: Vec<BigInt> = factors.map(|factor| factor.as_big().into_owned()).collect();
        while row.len() > 1 {
            row = row
                .chunks(2)
                .map(|pair| pair[1..].iter().fold(pair[0].clone(), Mul::mul))
                .collect();
        }
        row.pop().unwrap_or_else(|| BigInt::from(1))
    }
}
