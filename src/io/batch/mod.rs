//! Many numbers at once, for inputs and outputs of millions.

mod format;
#[cfg(target_arch = "x86_64")]
mod format_avx2;
mod read;
mod scan;
#[cfg(target_arch = "x86_64")]
mod scan_avx2;

#[cfg(feature = "cli")]
pub(crate) use self::scan::Scanner;
