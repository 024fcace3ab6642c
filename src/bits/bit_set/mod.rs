//! Bits, 64 to a word.

mod conversions;
mod matrix;
mod operators;
mod popcount;
mod set;
mod shifts;

pub use self::matrix::BitMatrix;
pub use self::set::{BitSet, BitSetOnes};
