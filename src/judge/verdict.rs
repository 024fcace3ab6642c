//! Judging one case.

use std::path::Path;

use anyhow::{Context, Result};

use super::process::{Exit, Limit};
use super::{Case, Checker, Limits, Program, Usage, interactive};

/// What became of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Verdict {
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
pub struct Outcome {
    /// The verdict.
    pub verdict: Verdict,
    /// What the solution used.
    pub usage: Usage,
    /// Why it was rejected, in lines that are safe to print.
    pub detail: String,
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

/// A solution and the rules that it is held to.
pub struct Judge {
    /// The program under test.
    pub solution: Program,
    /// What it may use.
    pub limits: Limits,
    /// What accepts its output.
    pub checker: Checker,
    /// What talks to it instead, in an interactive problem.
    pub interactor: Option<Program>,
}

impl Judge {
    /// Runs `case`, leaving what it printed in `output`. An error means that it could not be judged.
    pub fn run(&self, case: &Case, output: &Path) -> Result<Outcome> {
        let solution = self.solution.with(&case.arguments);
        if let Some(interactor) = &self.interactor {
            return interactive::run(&solution, interactor, case, self.limits);
        }
        let answer = case.answer.as_deref().context("the case has no answer")?;
        let limits =
            Limits { output: self.limits.output.max(2 * answer.metadata()?.len()), ..self.limits };
        let exit = solution.run(Some(&case.input), output, limits)?;
        match Outcome::failed(&exit) {
            Some(failed) => Ok(failed),
            None => {
                Ok(Outcome::checked(&exit, self.checker.objection(&case.input, output, answer)?))
            }
        }
    }
}
