//! Judging one case.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};

use super::{Case, Checker, Limits, Outcome, Program, Verdict, interactive};
use crate::bundle::SourceMap;

/// A solution and the rules that it is held to.
pub(crate) struct Judge {
    /// The program under test.
    pub(crate) solution: Program,
    /// What it may use.
    pub(crate) limits: Limits,
    /// What accepts its output.
    pub(crate) checker: Checker,
    /// What talks to it instead, in an interactive problem.
    pub(crate) interactor: Option<Program>,
    /// What turns the places in a bundle's panics into the author's own.
    pub(crate) map: Option<SourceMap>,
}

impl Judge {
    /// Runs `case`, leaving what it printed in `output`. An error means that it could not be judged.
    pub(crate) fn run(&self, case: &Case, output: &Path) -> Result<Outcome> {
        let mut outcome = self.outcome(case, output)?;
        if let Some(map) = &self.map {
            outcome.detail = map.relocate(&outcome.detail);
        }
        Ok(outcome)
    }

    fn outcome(&self, case: &Case, output: &Path) -> Result<Outcome> {
        let solution = self.solution.with(&case.arguments);
        if let Some(interactor) = &self.interactor {
            return interactive::run(&solution, interactor, case, self.limits);
        }
        let answer = case.answer.as_deref().context("the case has no answer")?;
        let limits =
            Limits { output: self.limits.output.max(2 * answer.metadata()?.len()), ..self.limits };
        let exit = solution.run(Some(&case.input), output, limits)?;
        let mut outcome = match Outcome::failed(&exit) {
            Some(failed) => failed,
            None => Outcome::checked(&exit, self.checker.objection(&case.input, output, answer)?),
        };
        if outcome.verdict != Verdict::Accepted && starts_with_mark(&case.input)? {
            outcome.detail += "\nthe input starts with a byte-order mark, which few programs expect; save it as plain UTF-8";
        }
        Ok(outcome)
    }
}

fn starts_with_mark(path: &Path) -> Result<bool> {
    let mut start = Vec::new();
    std::fs::File::open(path)?.take(2).read_to_end(&mut start)?;
    Ok(matches!(start[..], [0xEF, 0xBB] | [0xFF, 0xFE] | [0xFE, 0xFF]))
}
