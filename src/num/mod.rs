//! Big integers and rounding.

pub(crate) mod digits;
#[cfg(target_arch = "x86_64")]
pub(crate) mod digits_avx2;
pub(crate) mod divisor;
mod exact_quotient;
#[cfg(target_arch = "x86_64")]
mod limbs_avx2;
mod natural;
pub(crate) mod ntt;
mod rounding;

pub use self::natural::Natural;
pub use self::rounding::{Precision, Rounding};
