//! Judging one case.

use std::path::Path;

use anyhow::{Context, Result};

use super::{Case, Checker, Limits, Outcome, Program, interactive};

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
