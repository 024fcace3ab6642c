//! Verdicts.

use super::limits::{Exit, Limit, Usage};

/// What became of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::OutputLimit => "OLE",
        })
    }
}

/// A verdict, with its evidence.
pub(crate) struct Outcome {
    /// The verdict.
    pub(crate) verdict: Verdict,
    /// What the solution used.
    pub(crate) usage: Usage,
    /// Why it was rejected, in lines that are safe to print.
    pub(crate) detail: String,
}

impl Outcome {
    /// The outcome of a run that crashed or passed a limit.
    pub(super) fn failed(exit: &Exit) -> Option<Outcome> {
        let verdict = match exit.limit_passed {
            Some(Limit::Time | Limit::Waiting) => Verdict::TimeLimit,
            Some(Limit::Memory) => Verdict::MemoryLimit,
            Some(Limit::Output) => Verdict::OutputLimit,
            None => Verdict::RuntimeError,
        };
        (!exit.is_clean()).then(|| Outcome {
            verdict,
            usage: exit.usage,
            detail: exit.explanation(),
        })
    }

    pub(super) fn checked(exit: &Exit, objection: Option<String>) -> Outcome {
        let verdict = if objection.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted };
        Outcome { verdict, usage: exit.usage, detail: objection.unwrap_or_default() }
    }
}
