//! The operators of polynomials.

use std::borrow::Borrow;
use std::iter::{Product, Sum};
use std::ops::{
    Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign,
};

use super::Poly;
use crate::algebra::Ring;
use crate::num::{ModInt, Modulus, Primitive, convolve};

impl<M: Modulus> Poly<ModInt<M>> {
    #[track_caller]
    fn poly_sum(&self, other: &Self) -> Self {
        let powers = 0..self.len().max(other.len());
        powers.map(|power| self.coefficient(power) + other.coefficient(power)).collect()
    }

    #[track_caller]
    fn poly_difference(&self, other: &Self) -> Self {
        let powers = 0..self.len().max(other.len());
        powers.map(|power| self.coefficient(power) - other.coefficient(power)).collect()
    }

    #[track_caller]
    fn poly_product(&self, other: &Self) -> Self {
        Poly(convolve(self, other))
    }
}

macro_rules! operator {
    ($operator:ident $method:ident $assigning:ident $assign:ident $by:ident) => {
        operator!($operator $method $assigning $assign $by: Poly<ModInt<M>>);
        operator!($operator $method $assigning $assign $by: &Poly<ModInt<M>>);
    };
    ($operator:ident $method:ident $assigning:ident $assign:ident $by:ident: $right:ty) => {
        operator!($operator $method $by: Poly<ModInt<M>>, $right);
        operator!($operator $method $by: &Poly<ModInt<M>>, $right);

        impl<M: Modulus> $assigning<$right> for Poly<ModInt<M>> {
            #[track_caller]
            fn $assign(&mut self, other: $right) {
                *self = self.$by(&other);
            }
        }
    };
    ($operator:ident $method:ident $by:ident: $left:ty, $right:ty) => {
        impl<M: Modulus> $operator<$right> for $left {
            type Output = Poly<ModInt<M>>;

            #[track_caller]
            fn $method(self, other: $right) -> Poly<ModInt<M>> {
                self.$by(&other)
            }
        }
    };
}

operator!(Add add AddAssign add_assign poly_sum);
operator!(Sub sub SubAssign sub_assign poly_difference);
operator!(Mul mul MulAssign mul_assign poly_product);
operator!(Div div DivAssign div_assign poly_quotient);
operator!(Rem rem RemAssign rem_assign poly_remainder);

impl<M: Modulus> Poly<ModInt<M>> {
    fn plus_constant(&self, constant: &ModInt<M>) -> Self {
        let mut sum = self.truncated(self.len().max(1));
        sum[0] += constant;
        sum
    }

    fn minus_constant(&self, constant: &ModInt<M>) -> Self {
        self.plus_constant(&-constant)
    }

    pub(super) fn scaled(&self, factor: &ModInt<M>) -> Self {
        self.iter().map(|coefficient| coefficient * factor).collect()
    }

    #[track_caller]
    fn scaled_down(&self, divisor: &ModInt<M>) -> Self {
        self.scaled(&(divisor.like(1) / divisor))
    }
}

macro_rules! with_numbers {
    ($operator:ident $method:ident $assigning:ident $assign:ident $by:ident) => {
        operator!($operator $method $assigning $assign $by: ModInt<M>);
        with_numbers!($operator $method $by: Poly<ModInt<M>>);
        with_numbers!($operator $method $by: &Poly<ModInt<M>>);

        impl<M: Modulus, T: Primitive> $assigning<T> for Poly<ModInt<M>> {
            #[track_caller]
            fn $assign(&mut self, number: T) {
                *self = self.$by(&ModInt::new(number));
            }
        }
    };
    ($operator:ident $method:ident $by:ident: $left:ty) => {
        impl<M: Modulus, T: Primitive> $operator<T> for $left {
            type Output = Poly<ModInt<M>>;

            #[track_caller]
            fn $method(self, number: T) -> Poly<ModInt<M>> {
                self.$by(&ModInt::new(number))
            }
        }
    };
}

with_numbers!(Add add AddAssign add_assign plus_constant);
with_numbers!(Sub sub SubAssign sub_assign minus_constant);
with_numbers!(Mul mul MulAssign mul_assign scaled);
with_numbers!(Div div DivAssign div_assign scaled_down);

impl<M: Modulus> Neg for &Poly<ModInt<M>> {
    type Output = Poly<ModInt<M>>;

    fn neg(self) -> Poly<ModInt<M>> {
        self.iter().map(|coefficient| -coefficient).collect()
    }
}

impl<M: Modulus> Neg for Poly<ModInt<M>> {
    type Output = Self;

    fn neg(self) -> Self {
        -&self
    }
}

impl<M: Modulus, P: Borrow<Self>> Sum<P> for Poly<ModInt<M>> {
    fn sum<I: Iterator<Item = P>>(terms: I) -> Self {
        let mut total = Vec::new();
        for term in terms {
            total.resize(total.len().max(term.borrow().len()), ModInt::default());
            total.iter_mut().zip(term.borrow()).for_each(|(sum, more)| *sum += more);
        }
        Poly(total)
    }
}

impl<M: Modulus, P: Borrow<Self>> Product<P> for Poly<ModInt<M>> {
    fn product<I: Iterator<Item = P>>(factors: I) -> Self {
        let (mut coefficients, mut starts) = (Vec::new(), vec![0]);
        for factor in factors {
            coefficients.extend_from_slice(factor.borrow());
            starts.push(coefficients.len());
        }
        Poly(product_between(&coefficients, &starts))
    }
}

/// The product of the factors between `starts`, from two halves with about as many coefficients.
fn product_between<M: Modulus>(coefficients: &[ModInt<M>], starts: &[usize]) -> Vec<ModInt<M>> {
    let (first, count) = (starts[0], starts.len() - 1);
    if count == 0 {
        return vec![ModInt::new(1)];
    } else if count == 1 || first == starts[count] {
        return coefficients[first..starts[count]].to_vec();
    }
    let middle = starts.partition_point(|&start| 2 * start <= first + starts[count]).min(count - 1);
    let halves =
        [&starts[..=middle], &starts[middle..]].map(|half| product_between(coefficients, half));
    convolve(&halves[0], &halves[1])
}

impl<M: Modulus> Ring for Poly<ModInt<M>> {
    fn zero() -> Self {
        Poly::default()
    }

    fn one() -> Self {
        Poly(vec![ModInt::new(1)])
    }
}
