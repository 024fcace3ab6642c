//! Finding the parts of `std` that a judge's compiler does not have yet.
//!
//! Every item of `std` records the version that made it stable, and Clippy reads that.

use std::collections::BTreeSet;
use std::process::Command;

use anyhow::Result;

use super::Submission;
use crate::judge;

const LINT: &str = "clippy::incompatible_msrv";

impl Submission {
    /// A line for each item that is newer than rustc `version`, or `None` if Clippy cannot be run.
    pub(crate) fn newer_than(&self, version: &str) -> Result<Option<Vec<String>>> {
        let scratch = tempfile::tempdir()?;
        std::fs::write(scratch.path().join("clippy.toml"), format!("msrv = \"{version}\""))?;
        let mut clippy = Command::new("clippy-driver");
        clippy.env("CLIPPY_CONF_DIR", scratch.path()).args([
            "--cap-lints=allow",
            "--force-warn",
            LINT,
        ]);
        let result = self.job().check(&mut clippy, scratch.path());
        judge::check_interrupt()?;
        let Ok((true, report)) = result else { return Ok(None) };
        let (mut lines, mut named) = (Vec::new(), BTreeSet::new());
        for found in report
            .diagnostics
            .iter()
            .filter(|found| found.code.as_ref().is_some_and(|code| code.code == LINT))
        {
            let Some(span) = found.spans.first() else { continue };
            let written = self
                .bundle
                .text
                .get(span.byte_start as usize..span.byte_end as usize)
                .unwrap_or_default();
            let name =
                written.split(['(', '<', '\n']).next().unwrap_or_default().trim_end_matches(':');
            let since = found.message.rsplit('`').nth(1).unwrap_or_default().trim_end_matches(".0");
            if named.insert(name) {
                let place = self.bundle.map.place(span.line_start);
                lines.push(format!("{place}: `{name}` needs rustc {since}"));
            }
        }
        Ok(Some(lines))
    }
}
