//! Running a program under limits, and leaving nothing of it behind.

use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use super::interrupt::wait_for;
use super::limits::{Exit, Limit, Limits, Usage};
use super::system;

/// A command line. No shell ever sees it.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    words: Vec<OsString>,
    environment: Vec<(&'static str, String)>,
}

impl Program {
    /// The executable at `path`.
    pub(crate) fn at(path: &Path) -> Program {
        Program { words: vec![path.into()], environment: Vec::new() }
    }

    /// Splits `command` into words, by a shell's rules for quotes and backslashes.
    pub(crate) fn parse(command: &str) -> Result<Program> {
        let words = shell_words::split(command)
            .with_context(|| format!("cannot split the command {command:?}"))?;
        if words.is_empty() {
            bail!("the command is empty");
        }
        Ok(Program {
            words: words.into_iter().map(OsString::from).collect(),
            environment: Vec::new(),
        })
    }

    /// The same with more arguments.
    pub(crate) fn with(&self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Program {
        let mut program = self.clone();
        program.words.extend(arguments.into_iter().map(Into::into));
        program
    }

    /// The same with an environment variable.
    pub(crate) fn with_variable(mut self, name: &'static str, value: String) -> Program {
        self.environment.push((name, value));
        self
    }

    /// Runs it as a helper. The inner error says how it failed.
    pub(crate) fn output(&self, input: Option<&Path>) -> Result<Result<Vec<u8>, String>> {
        let output = tempfile::NamedTempFile::new()?;
        let exit = self.run(input, output.path(), Limits::HELPER)?;
        Ok(if exit.is_clean() { Ok(std::fs::read(output)?) } else { Err(exit.explanation()) })
    }

    pub(super) fn run(&self, input: Option<&Path>, output: &Path, limits: Limits) -> Result<Exit> {
        let open =
            |path| File::open(path).with_context(|| format!("cannot read {}", Path::display(path)));
        let input = input.map(open).transpose()?.map_or(Stdio::null(), Stdio::from);
        let (_orphans, output) = (Orphans, File::create(output)?);
        let mut running = self.start(input, output.try_clone()?.into(), limits)?;
        running.output = Some(output);
        wait_for(|| running.poll())
    }

    pub(super) fn start(&self, input: Stdio, output: Stdio, limits: Limits) -> Result<Running> {
        let errors = tempfile::tempfile()?;
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .envs(self.environment.clone())
            .stdin(input)
            .stdout(output)
            .stderr(errors.try_clone()?);
        system::prepare(&mut command, limits.memory);
        let name = Path::new(&self.words[0]);
        let child = command.spawn().with_context(|| {
            match name.is_file() && name.components().count() == 1 {
                true => {
                    format!("cannot start {name:?} (for the file here, write ./{})", name.display())
                }
                false => format!("cannot start {name:?}"),
            }
        })?;
        Ok(Running { child: Some(child), started: Instant::now(), limits, output: None, errors })
    }
}

/// Stops every adopted process when it is dropped.
pub(super) struct Orphans;

impl Drop for Orphans {
    fn drop(&mut self) {
        system::stop_orphans();
    }
}

/// A started program, which is stopped when this is dropped.
pub(super) struct Running {
    child: Option<Child>,
    started: Instant,
    limits: Limits,
    output: Option<File>,
    errors: File,
}

impl Running {
    /// How it ended, if it has ended or has just been stopped for passing a limit.
    pub(super) fn poll(&mut self) -> Result<Option<Exit>> {
        let Some(child) = &mut self.child else { return Ok(None) };
        let (ended, elapsed) = (system::has_ended(child)?, self.started.elapsed());
        let live = system::usage_so_far(child);
        let stuck = (!ended && elapsed > 2 * self.limits.time + Duration::from_secs(1))
            .then_some(Limit::Waiting);
        if !ended && self.limit_passed(live)?.or(stuck).is_none() {
            return Ok(None);
        }
        self.finish(live, stuck).map(Some)
    }

    /// Stops it now.
    pub(super) fn stop(&mut self) -> Result<Exit> {
        self.finish(Usage::default(), None)
    }

    fn finish(&mut self, live: Usage, stuck: Option<Limit>) -> Result<Exit> {
        let child = self.child.take().context("the program was stopped twice")?;
        let (status, total) = system::stop(child, self.started.elapsed())?;
        let usage = Usage { cpu: total.cpu.max(live.cpu), memory: total.memory.max(live.memory) };
        let mut errors = Vec::new();
        self.errors.rewind()?;
        (&self.errors).take(1 << 16).read_to_end(&mut errors)?;
        Ok(Exit {
            status,
            usage,
            limit_passed: self.limit_passed(usage)?.or(stuck),
            limits: self.limits,
            errors,
        })
    }

    fn limit_passed(&self, usage: Usage) -> Result<Option<Limit>> {
        let size = |file: &File| file.metadata().map(|metadata| metadata.len());
        let written = size(&self.errors)? + self.output.as_ref().map_or(Ok(0), size)?;
        let checks = [
            (written > self.limits.output, Limit::Output),
            (usage.memory > self.limits.memory, Limit::Memory),
            (usage.cpu > self.limits.time, Limit::Time),
        ];
        Ok(checks.into_iter().find(|check| check.0).map(|check| check.1))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // This fails only if it has been stopped already, or cannot be.
        let _ = self.stop();
    }
}
