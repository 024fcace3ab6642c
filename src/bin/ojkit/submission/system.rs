//! Checking a bundle for a judge that runs Windows, on a machine that does not.

use anyhow::Result;

use super::Submission;
use crate::judge::{Compiler, Job};

const TARGETS: [&str; 2] = ["x86_64-pc-windows-msvc", "x86_64-pc-windows-gnu"];

pub(crate) enum OnWindows {
    Compiles,
    /// The first error.
    Fails(String),
    /// The compiler lacks this target.
    Unchecked(&'static str),
}

impl Submission {
    pub(crate) fn on_windows(&self) -> Result<OnWindows> {
        let compiler = Compiler::find()?;
        for target in TARGETS {
            if compiler.has_target(target)? {
                let options = [&self.options[..], &[format!("--target={target}").into()]].concat();
                return Ok(match compiler.check(&Job { options: &options, ..self.job() })? {
                    Ok(()) => OnWindows::Compiles,
                    Err(report) => OnWindows::Fails(self.first_error(&report)),
                });
            }
        }
        Ok(OnWindows::Unchecked(TARGETS[0]))
    }

    /// Where the solution or a crate names `os::unix`, and has no `cfg` that might guard it.
    pub(crate) fn unguarded_unix(&self) -> Option<String> {
        let lines = || (1..).zip(self.bundle.text.lines());
        let is_guarded = |package| {
            lines().any(|(at, line)| self.bundle.map.package(at) == package && line.contains("cfg"))
        };
        let (at, _) = lines().find(|&(at, line)| {
            let code = line.split("//").next().unwrap_or(line);
            ["os::unix", "os::linux", "os::fd"].iter().any(|path| code.contains(path))
                && !is_guarded(self.bundle.map.package(at))
        })?;
        Some(self.bundle.map.place(at))
    }
}
