//! The local judge: cases, running a program under limits, checkers and verdicts.

mod cases;
mod checker;
mod compare;
mod compile;
mod interactive;
mod process;
#[cfg_attr(unix, path = "system_unix.rs")]
#[cfg_attr(not(unix), path = "system_other.rs")]
mod system;
mod text;
mod verdict;

pub use self::cases::{Case, find_cases};
pub use self::checker::{Checker, OwnChecker};
pub use self::compile::{Compiled, compile};
pub use self::process::{Interrupted, Limits, Program, Usage, stop_on_signals};
pub use self::text::{excerpt, visible};
pub use self::verdict::{Judge, Outcome, Verdict};
