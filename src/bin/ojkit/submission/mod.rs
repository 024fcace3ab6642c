//! From a solution to a bundle that builds on its judge.
//!
//! The smallest bundle is tried first, and nearly always builds. If it does not, the cause may be
//! an edition, a lint or the pruning, and each is ruled out before the solution is blamed.

mod attempts;
mod crates;
mod failure;
mod newer;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;

use self::attempts::Attempts;
use self::crates::Crates;
use crate::bundle::{Bundle, SourceMap, Squeeze};
use crate::judge::Job;
use crate::workspace::{Kit, Site, Solution};

/// What a bundle is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// It is built, and a little more in it does no harm.
    Run,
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
    pub(crate) edition: u32,
    /// The executable, in the cache, and the compiler's name.
    pub(crate) built: Option<(PathBuf, String)>,
    options: Vec<OsString>,
}

impl Submission {
    pub(crate) fn new(
        kit: &Kit,
        solution: &Solution,
        site: Option<&Site>,
        purpose: Purpose,
    ) -> Result<Submission> {
        let mut attempts = Attempts::new(solution, site, purpose)?;
        for crates in Crates::choices(kit, solution, site)? {
            if let Some(submission) = attempts.try_with(&crates)? {
                return Ok(submission);
            }
        }
        attempts.give_up()
    }

    fn job(&self) -> Job<'_> {
        Job {
            name: SourceMap::FILE,
            text: &self.bundle.text,
            edition: self.edition,
            options: &self.options,
        }
    }
}
