//! The local judge: cases, running a program under limits, checkers and verdicts.

mod cases;
mod checker;
mod compare;
mod compile;
mod interactive;
mod interrupt;
mod limits;
mod process;
mod run;
#[cfg_attr(unix, path = "system_unix.rs")]
#[cfg_attr(not(unix), path = "system_other.rs")]
mod system;
mod text;
mod verdict;

pub use self::cases::{Case, find_cases};
pub use self::checker::{Checker, OwnChecker};
pub use self::compile::{Compiled, compile};
pub use self::interrupt::{Interrupted, stop_on_signals};
pub use self::limits::{Limits, Usage};
pub use self::process::Program;
pub use self::run::Judge;
pub use self::text::{excerpt, is_printable, visible};
pub use self::verdict::{Outcome, Verdict};
