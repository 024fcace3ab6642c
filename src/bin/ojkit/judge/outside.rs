//! Checkers and interactors that are programs, and what their ends mean.

use std::cell::Cell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::interrupt::wait_briefly;
use super::limits::{Exit, Limits};
use super::{Case, Checker, Program, both_ends, visible_path};

const TESTLIB_FAILED: i32 = 3;
const ICPC_ACCEPTED: i32 = 42;
const ICPC_REJECTED: i32 = 43;
/// What a shell, an interpreter or a runtime says of a program that is missing or has crashed.
const CRASH_SIGNS: [&str; 10] = [
    "No module named",
    "--help",
    "can't open",
    "cannot open",
    "No such file",
    ": not found",
    "Traceback (most",
    "SyntaxError",
    "panicked at",
    "Could not find or load",
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Protocol {
    /// `program input output answer`. Status 0 accepts, 3 is its own failure, any other rejects.
    Testlib,
    /// `program input answer feedback/ flags < output`. Status 42 accepts, and 43 rejects.
    Icpc,
}

pub(crate) struct Outside {
    program: Program,
    protocol: Protocol,
    /// One that has accepted something is not broken.
    has_accepted: Cell<bool>,
}

/// A folder for what it writes on one case.
pub(super) struct Feedback(TempDir);

impl Feedback {
    pub(super) fn new() -> Result<Feedback> {
        let feedback = Feedback(tempfile::tempdir()?);
        std::fs::write(feedback.file("no-answer"), "")?;
        std::fs::write(feedback.recorded(), "")?;
        Ok(feedback)
    }

    /// A testlib interactor's output file.
    pub(super) fn recorded(&self) -> PathBuf {
        self.file("output")
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }
}

impl Outside {
    pub(crate) fn new(program: Program, protocol: Protocol) -> Outside {
        Outside { program, protocol, has_accepted: Cell::new(false) }
    }

    /// Its command as the interactor of `case`.
    pub(super) fn interactor(&self, case: &Case, feedback: &Feedback) -> Program {
        match self.protocol {
            Protocol::Testlib => {
                self.program.with([&case.input, &feedback.recorded()]).with(&case.answer)
            }
            Protocol::Icpc => self.validator(case, feedback),
        }
    }

    fn validator(&self, case: &Case, feedback: &Feedback) -> Program {
        let answer = case.answer.clone().unwrap_or(feedback.file("no-answer"));
        let flags = case.flags.iter().map(OsString::from);
        self.program.with([case.input.clone(), answer, feedback.file("")]).with(flags)
    }

    /// What it finds wrong with `output`, as a checker.
    pub(super) fn check(&self, case: &Case, output: &Path) -> Result<Option<String>> {
        let feedback = Feedback::new()?;
        if self.protocol == Protocol::Icpc {
            let report = feedback.file("report");
            let exit =
                self.validator(case, &feedback).run(Some(output), &[&report], Limits::HELPER)?;
            return self.objection("validator", &exit, &feedback);
        }
        let answer = case.answer.clone().unwrap_or(feedback.file("no-answer"));
        let objection_to = |files: [&Path; 3]| {
            let exit =
                self.program.with(files).run(None, &[&feedback.file("report")], Limits::HELPER);
            let exit =
                exit.with_context(|| format!("a checker is {}, or a program", Checker::NAMES))?;
            self.objection("checker", &exit, &feedback)
        };
        let missing = feedback.file("missing");
        let without_paths = |text: &str| {
            let paths = [&case.input, output, &answer, &missing].map(visible_path);
            paths.iter().fold(text.to_string(), |text, path| text.replace(path, ""))
        };
        let Some(objection) = objection_to([&case.input, output, &answer])? else {
            return Ok(None);
        };
        // An answer file need not be a right output, so to reject it is not yet a fault. But a checker
        // is broken if it also crashes in the same way, or does not even look at its files.
        let is_the_same = |files: [&Path; 3]| {
            let again = objection_to(files).ok().flatten();
            super::check_interrupt()
                .map(|()| again.as_deref().map(without_paths) == Some(without_paths(&objection)))
        };
        if !self.has_accepted.get() && is_the_same([&case.input, &answer, &answer])? {
            let is_crash = is_crash(&objection) && answer.metadata()?.len() > 0;
            if is_crash || is_the_same([&*missing; 3])? {
                bail!(
                    "the checker rejects even the answer itself, so it seems broken: {objection}"
                );
            }
        }
        Ok(Some(objection))
    }

    /// Fails if the interactor, which has just made `objection`, crashes before it hears anything.
    ///
    /// What it `took` to object tells how long it may need to start on a busy machine.
    pub(super) fn rule_out_crash(
        &self,
        case: &Case,
        objection: &str,
        took: Duration,
    ) -> Result<()> {
        if self.protocol == Protocol::Testlib && !self.has_accepted.get() && is_crash(objection) {
            let (feedback, (silence, _open)) = (Feedback::new()?, std::io::pipe()?);
            let mut alone = self.interactor(case, &feedback).start(
                silence.into(),
                Stdio::null(),
                Limits::HELPER,
            )?;
            let patience = (Duration::from_millis(500) + 3 * took).min(Duration::from_secs(5));
            if let Some(exit) = wait_briefly(patience, || alone.poll())?
                && !exit.status.success()
            {
                bail!("the interactor fails with no solution at all: {}", exit.explanation());
            }
        }
        Ok(())
    }

    /// What its end says of the solution. An error means that it failed itself.
    pub(super) fn objection(
        &self,
        role: &str,
        exit: &Exit,
        feedback: &Feedback,
    ) -> Result<Option<String>> {
        let files =
            ["judgemessage.txt", "teammessage.txt", "report"].map(|name| feedback.file(name));
        let mut said: Vec<u8> =
            files.iter().flat_map(|file| std::fs::read(file).unwrap_or_default()).collect();
        said.extend(&exit.errors);
        let said = both_ends(&said, 10);
        match (self.protocol, exit.status.code().filter(|_| exit.limit_passed.is_none())) {
            (Protocol::Testlib, Some(0)) | (Protocol::Icpc, Some(ICPC_ACCEPTED)) => {
                self.has_accepted.set(true);
                Ok(None)
            }
            (Protocol::Icpc, Some(ICPC_REJECTED)) => {
                Ok(Some(format!("the {role} rejected it\n{said}")))
            }
            (Protocol::Testlib, Some(code @ (ICPC_ACCEPTED | ICPC_REJECTED))) => bail!(
                "the {role} exited with {code}, as an ICPC validator does; those take other arguments, so give its problem package with --package"
            ),
            (Protocol::Icpc, _) | (_, Some(TESTLIB_FAILED) | None) => {
                bail!("the {role} failed: {}\n{said}", exit.reason())
            }
            (_, Some(code)) => Ok(Some(format!("the {role} exited with {code}\n{said}"))),
        }
    }
}

/// A checker may reject by a failed assertion.
fn is_crash(objection: &str) -> bool {
    let has = |signs: &[&str]| signs.iter().any(|sign| objection.contains(sign));
    has(&CRASH_SIGNS) && !has(&["AssertionError", "assertion failed", "assertion `"])
}
