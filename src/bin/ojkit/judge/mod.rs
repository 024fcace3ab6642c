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

pub(crate) use self::cases::{Case, find_cases};
pub(crate) use self::checker::{Checker, OwnChecker};
pub(crate) use self::compile::{Compiler, Job, Report, cache_folder};
pub(crate) use self::interrupt::{Interrupted, check as check_interrupt, stop_on_signals};
pub(crate) use self::limits::{Limits, Usage};
pub(crate) use self::process::Program;
pub(crate) use self::run::Judge;
pub(crate) use self::text::{excerpt, is_printable, visible};
pub(crate) use self::verdict::{Outcome, Verdict};
