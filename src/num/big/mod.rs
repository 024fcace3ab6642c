//! Integers of any size, in decimal limbs.

mod big_int;
mod combination;
mod exact_quotient;
#[cfg(target_arch = "x86_64")]
mod limbs_avx2;
mod natural;
mod packed;
mod parse;
mod product;
mod rounding;

pub use self::big_int::BigInt;
pub use self::natural::Natural;
pub use self::parse::ParseBigIntError;
pub use self::rounding::{Precision, Rounding};
