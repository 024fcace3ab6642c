//! Compiling a submission as a judge would, once.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;

use anyhow::{Context, Result, anyhow};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};

use super::{Built, Cache, hash_of, stamp, tool_output};

/// Any optimisation would lose lines from backtraces.
const DEBUG: &[&str] =
    &["-Copt-level=0", "-Cdebuginfo=1", "-Cdebug-assertions", "-Coverflow-checks"];
/// The first rustc 1.x with edition 2024.
const FIRST_WITH_2024: u32 = 85;

/// The compiler that `RUSTC` names.
pub(crate) struct Compiler {
    program: PathBuf,
    /// What it calls itself.
    pub(crate) version: String,
}

/// One file to compile.
#[derive(Hash)]
pub(crate) struct Job<'a> {
    /// What messages and panics call it.
    pub(crate) name: &'a str,
    pub(crate) text: &'a str,
    pub(crate) edition: u32,
    /// The judge's `--cfg` flags and crates.
    pub(crate) options: &'a [OsString],
    pub(crate) is_debug: bool,
}

/// One instance of a function.
pub(crate) struct Function {
    /// With its type arguments.
    pub(crate) name: String,
    /// Where it starts, if it is in the file.
    pub(crate) line: Option<usize>,
}

/// What a compiler said.
#[derive(Default)]
pub(crate) struct Report {
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// The lines that are no diagnostics, as from a wrapper.
    pub(crate) other: String,
}

impl Report {
    pub(crate) fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        let is_error = |found: &&Diagnostic| {
            matches!(found.level, DiagnosticLevel::Error | DiagnosticLevel::Ice)
        };
        self.diagnostics
            .iter()
            .filter(is_error)
            .filter(|error| !error.message.starts_with("aborting"))
    }
}

impl Compiler {
    pub(crate) fn find() -> Result<Compiler> {
        let name =
            std::env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or("rustc".into());
        let cannot_run =
            || format!("cannot run the compiler {name:?}; install Rust, or set RUSTC to its path");
        let program = which::which(&name).with_context(cannot_run)?;
        let result =
            tool_output(Command::new(&program).arg("--version")).with_context(cannot_run)?;
        if !result.status.success() {
            return Err(anyhow!(super::excerpt(&result.stderr, 10)).context(cannot_run()));
        }
        Ok(Compiler { program, version: super::visible(result.stdout.trim_ascii()) })
    }

    pub(crate) fn newest_edition(&self) -> u32 {
        let minor = self.version.split('.').nth(1).and_then(|minor| minor.parse().ok());
        if minor.is_some_and(|minor: u32| minor < FIRST_WITH_2024) { 2021 } else { 2024 }
    }

    /// Builds `job` with bare `rustc -O`, or for debugging, unless the cache has it.
    pub(crate) fn build(&self, job: &Job) -> Result<Result<Rc<Built>, Report>> {
        let flags = if job.is_debug { DEBUG } else { &["-O"] };
        // A wrapper gives its compiler's version, so its own file tells it apart.
        let key = hash_of((&self.version, &self.program, stamp(&self.program), flags, job));
        let cache = Cache::open()?;
        if let Some(built) = cache.get(key) {
            return Ok(Ok(built));
        }
        let (scratch, mut command) = (cache.scratch()?, Command::new(&self.program));
        let built = scratch.path().join("built.exe");
        command.args(flags).arg("-o").arg(&built);
        let (succeeded, report) = job.run(&mut command, scratch.path())?;
        Ok(if succeeded { Ok(cache.put(key, &built)?) } else { Err(report) })
    }

    /// The errors that building `job` would give, found sooner.
    pub(crate) fn check(&self, job: &Job) -> Result<Result<(), Report>> {
        let (succeeded, report) =
            job.check(&mut Command::new(&self.program), tempfile::tempdir()?.path())?;
        Ok(if succeeded { Ok(()) } else { Err(report) })
    }

    /// Each function that `main` leads to, if `job` compiles and that can be told.
    ///
    /// Unoptimised, every one is in the LLVM code, with a record of its name, file and line.
    pub(crate) fn live_functions(&self, job: &Job) -> Result<Option<Vec<Function>>> {
        let scratch = tempfile::tempdir()?;
        let mut command = Command::new(&self.program);
        command.args(["--emit=llvm-ir", "-Cdebuginfo=1", "-Cdebug-assertions=off"]);
        command.args(["-Cno-prepopulate-passes", "--out-dir"]).arg(scratch.path());
        job.run(&mut command, scratch.path())?;
        let code = std::fs::read_to_string(scratch.path().join("main.ll")).unwrap_or_default();
        let records = || code.lines().filter(|line| line.starts_with('!'));
        let files: Vec<_> = records()
            .filter(|record| record.contains("!DIFile(") && record.contains(job.name))
            .filter_map(|record| Some(format!("file: {}, line: ", record.split_once(' ')?.0)))
            .collect();
        let line_of = |record: &str| {
            let (_, rest) = files.iter().find_map(|file| record.split_once(file))?;
            rest.split(',').next()?.parse().ok()
        };
        let function = |record: &str| {
            let (_, rest) = record.split_once("!DISubprogram(name: \"")?;
            // An `impl` is named by its number in its module, which changes as others are cut.
            let parts = rest.split('"').next()?.split('#');
            let name = parts.map(|part| part.trim_start_matches(char::is_numeric)).collect();
            Some(Function { name, line: line_of(record) })
        };
        let functions: Vec<_> = records().filter_map(function).collect();
        Ok(functions.iter().any(|function| function.line.is_some()).then_some(functions))
    }
}

impl Job<'_> {
    /// Runs `command`, which takes rustc's options, as far as checking types.
    pub(crate) fn check(&self, command: &mut Command, scratch: &Path) -> Result<(bool, Report)> {
        self.run(command.args(["-O", "--emit=metadata", "--out-dir"]).arg(scratch), scratch)
    }

    fn run(&self, command: &mut Command, scratch: &Path) -> Result<(bool, Report)> {
        let source = scratch.join(self.name);
        std::fs::write(&source, self.text).context("cannot write the bundle for the compiler")?;
        let mut remap = OsString::from(scratch);
        remap.push("=");
        command.args(["--crate-name=main", "--error-format=json"]).args(self.options);
        command.arg(format!("--edition={}", self.edition)).arg("--remap-path-prefix").arg(remap);
        let result = tool_output(command.arg(source))?;
        let mut report = Report::default();
        for line in String::from_utf8_lossy(&result.stderr).lines() {
            match serde_json::from_str(line) {
                Ok(diagnostic) => report.diagnostics.push(diagnostic),
                Err(_) => report.other.extend([line, "\n"]),
            }
        }
        Ok((result.status.success(), report))
    }
}
