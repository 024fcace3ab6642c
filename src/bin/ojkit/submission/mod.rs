//! From a solution to a bundle that builds on its judge.
//!
//! The smallest bundle is tried first, and nearly always builds. If it does not, the cause may be
//! an edition, a lint or the pruning, and each is ruled out before the solution is blamed.

mod attempts;
mod crates;
mod editions;
mod failure;
mod idle;
mod newer;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context, Result};

use self::attempts::Attempts;
use self::crates::Crates;
use crate::bundle::{Bundle, SourceMap, Squeeze};
use crate::judge::{Built, Job, Program};
use crate::workspace::{Kit, Site, Solution};

/// What a bundle is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// It is built, and a little more in it does no harm.
    Run,
    /// The same, with checks and backtraces.
    Debug,
    /// It is made as small as may be, and built.
    Submit,
    /// It is made as small, and its types are checked only to see that it is not pruned too far.
    SubmitUnverified,
}

pub(crate) struct Submission {
    pub(crate) bundle: Bundle,
    /// Every file that it was made from.
    pub(crate) sources: Vec<PathBuf>,
    /// The judge's own crates that it imports.
    pub(crate) imports: Vec<&'static str>,
    pub(crate) squeeze: Squeeze,
    /// The error of a smaller bundle, if it holds more than it seems to reach.
    pub(crate) pruned_less: Option<String>,
    /// The first error, if it was not proved and is known not to compile.
    pub(crate) error: Option<String>,
    /// Where it may not do what Cargo's build does.
    pub(crate) warnings: Vec<String>,
    pub(crate) edition: u32,
    /// Whether that is not the solution's own.
    pub(crate) changes_edition: bool,
    /// The executable, and the compiler's name.
    pub(crate) built: Option<(Rc<Built>, String)>,
    options: Vec<OsString>,
    is_debug: bool,
}

impl Submission {
    /// Adds the files that it reads to `read`, even if it fails.
    pub(crate) fn new(
        kit: &Kit,
        solution: &Solution,
        site: Option<&Site>,
        purpose: Purpose,
        read: &mut BTreeSet<PathBuf>,
    ) -> Result<Submission> {
        let mut attempts = Attempts::new(solution, site, purpose);
        for crates in Crates::choices(kit, solution, site)? {
            if let Some(submission) = attempts.try_with(&crates, read)? {
                return Ok(submission);
            }
        }
        attempts.give_up()
    }

    pub(crate) fn program(&self) -> Result<Program> {
        let (built, _) = self.built.as_ref().context("it has not been built")?;
        Ok(Program::bundled(built, self.bundle.map.clone(), self.is_debug))
    }

    fn job(&self) -> Job<'_> {
        Job {
            name: SourceMap::FILE,
            text: &self.bundle.text,
            edition: self.edition,
            options: &self.options,
            is_debug: self.is_debug,
        }
    }
}
