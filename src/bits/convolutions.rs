//! Convolutions by and, or and xor, and over disjoint sets.
//!
//! Two masks are both within m just when their or is. So sums over submasks turn that convolution
//! into plain products, and undoing them gives it back; and and xor have transforms of the same
//! kind. The or of two masks has as many ones as both together only if they share none, so the
//! subset convolution keeps apart the sums for each number of ones.

use std::ops::{Add, Div, Sub};

use super::subset_sums::{along_each_bit, masks};
use crate::algebra::Ring;
use crate::num::convolution::by_transform;
use crate::num::lanes::{self, Kernel, Lanes};

/// The subset convolution takes up to so many of the high bits by themselves, to stay in the cache.
const HIGH_BITS: usize = 6;

/// Or convolution: at each k, the sum of `a[i] * b[j]` with i | j = k, in O(len log len).
///
/// Panics unless the lengths are one power of two. A sum overflows as its type does.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(or_convolution(&[1, 10], &[2, 20]), [2, 240]);
/// ```
#[track_caller]
pub fn or_convolution<T: Ring + Copy>(a: &[T], b: &[T]) -> Vec<T> {
    let there = |values: &mut [T]| in_vectors(values, 1, |low, high| *high = *high + *low);
    by_transform(&a[..masks(a.len())], b, there, |values| {
        in_vectors(values, 1, |low, high| *high = *high - *low)
    })
}

/// And convolution: the same with i & j = k, in O(len log len).
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(and_convolution(&[1, 10], &[2, 20]), [42, 200]);
/// ```
#[track_caller]
pub fn and_convolution<T: Ring + Copy>(a: &[T], b: &[T]) -> Vec<T> {
    let there = |values: &mut [T]| in_vectors(values, 1, |low, high| *low = *low + *high);
    by_transform(&a[..masks(a.len())], b, there, |values| {
        in_vectors(values, 1, |low, high| *low = *low - *high)
    })
}

/// Xor convolution: the same with i ^ j = k, in O(len log len).
///
/// `T` must be signed, with room for len times the results, or have an odd modulus.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(xor_convolution(&[1, 10], &[2, 20]), [202, 40]);
/// ```
#[track_caller]
pub fn xor_convolution<T: Ring + Copy + Div<Output = T> + PartialEq>(a: &[T], b: &[T]) -> Vec<T> {
    let (product, len) = (
        by_transform(&a[..masks(a.len())], b, walsh_hadamard, walsh_hadamard),
        T::one().multiple(a.len()),
    );
    // Where there is an inverse, one division will do. In the integers it comes out as 0.
    match T::one() / len {
        scale if scale == T::zero() => product.into_iter().map(|sum| sum / len).collect(),
        scale => product.into_iter().map(|sum| sum * scale).collect(),
    }
}

/// The Walsh-Hadamard transform (FWHT), in O(len log len). Done twice, it multiplies by the length.
///
/// Panics unless the length is a power of two.
///
/// ```
/// # use ojkit::contest::*;
/// let mut values = [1, 10];
/// ojkit::bits::walsh_hadamard(&mut values);
/// assert_eq!(values, [11, -9]);
/// ```
#[doc(alias = "FWHT", alias = "FWT")]
#[track_caller]
pub fn walsh_hadamard<T: Copy + Add<Output = T> + Sub<Output = T>>(values: &mut [T]) {
    masks(values.len());
    in_vectors(values, 1, |low, high| {
        let sum = *low + *high;
        *high = *low - *high;
        *low = sum;
    });
}

/// Subset convolution: at each k, the sum of `a[i] * b[j]` over the ways to split k into i and j.
///
/// Takes O(len log² len). Panics unless the lengths are one power of two. `T` must be signed or modular.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(subset_convolution(&[1, 10], &[2, 20]), [2, 40]);
/// ```
#[track_caller]
pub fn subset_convolution<T: Ring + Copy>(a: &[T], b: &[T]) -> Vec<T> {
    assert!(masks(a.len()) == b.len(), "the lists must have one length");
    let bits = a.len().trailing_zeros() as usize;
    let (ranks, block) = (bits + 1, a.len() >> HIGH_BITS.min(bits / 3));
    let ones = |mask: usize| mask.count_ones() as usize;
    // For each mask of the low bits, where its row has the sum for its own number of ones.
    let places: Vec<usize> = (0..block).map(|low| low * ranks + ones(low)).collect();
    let (mut product, mut rows) = (vec![T::zero(); a.len()], [Vec::new(), Vec::new()]);
    for high in (0..a.len()).step_by(block) {
        for (rows, values) in rows.iter_mut().zip([a, b]) {
            rows.clear();
            rows.resize(block * ranks, T::zero());
            for within in (0..a.len()).step_by(block).filter(|within| within & high == *within) {
                let rows = &mut rows[ones(within)..];
                places
                    .iter()
                    .zip(&values[within..])
                    .for_each(|(&at, &value)| rows[at] = rows[at] + value);
            }
            in_vectors(rows, ranks, |without, with| *with = *with + *without);
        }
        let [own, others] = &mut rows;
        for (low, (own, other)) in own.chunks_mut(ranks).zip(others.chunks(ranks)).enumerate() {
            multiply_ranks(own, other, ones(high | low));
        }
        in_vectors(own, ranks, |without, with| *with = *with - *without);
        for around in (0..a.len()).step_by(block).filter(|around| around & high == high) {
            let (rows, is_odd) = (&own[ones(around)..], ones(around ^ high) % 2 == 1);
            for (&at, sum) in places.iter().zip(&mut product[around..]) {
                *sum = if is_odd { *sum - rows[at] } else { *sum + rows[at] };
            }
        }
    }
    product
}

/// Both rows end at `ones`. No mask around this one wants the product's terms before that.
#[inline]
fn multiply_ranks<T: Ring + Copy>(own: &mut [T], other: &[T], ones: usize) {
    for rank in (ones..own.len().min(2 * ones + 1)).rev() {
        let pairs = own[rank - ones..=ones].iter().zip(other[rank - ones..=ones].iter().rev());
        own[rank] = pairs.fold(T::zero(), |sum, (&a, &b)| sum + a * b);
    }
}

/// `along_each_bit`, which the compiler may then turn into the processor's widest vectors.
fn in_vectors<T>(values: &mut [T], width: usize, step: impl Fn(&mut T, &mut T)) {
    struct Passes<'a, T, Step>(&'a mut [T], usize, Step);

    impl<T, Step: Fn(&mut T, &mut T)> Kernel for Passes<'_, T, Step> {
        #[inline(always)]
        fn run<L: Lanes>(self) {
            along_each_bit(self.0, self.1, self.2);
        }
    }
    lanes::run(Passes(values, width, step));
}
