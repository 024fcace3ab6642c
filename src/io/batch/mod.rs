//! Many numbers at once, for inputs and outputs of millions.

#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
mod block;
mod format;
#[cfg(target_arch = "x86_64")]
mod format_avx2;
mod scan;
#[cfg(target_arch = "x86_64")]
mod scan_avx2;

pub(super) use self::block::{BATCH, Spelling};
pub(super) use self::format::format;
pub(crate) use self::scan::{Scan, Scanner};
