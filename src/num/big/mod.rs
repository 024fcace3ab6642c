//! Integers of any size, in decimal limbs.

mod big_int;
mod combination;
#[cfg_attr(feature = "plain-vectors", path = "decimal_plain.rs")]
mod decimal;
mod division;
mod exact_quotient;
mod gcd;
#[cfg(target_arch = "x86_64")]
mod limbs_avx2;
#[cfg_attr(feature = "plain-transform", path = "long_plain.rs")]
mod long;
mod natural;
mod operators;
mod packed;
mod parse;
mod powers;
mod product;
mod rounding;

pub use self::big_int::BigInt;
pub use self::natural::Natural;
pub use self::parse::ParseBigIntError;
pub use self::rounding::{Precision, Rounding};
