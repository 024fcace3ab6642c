//! Deciding whether an output is right.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::compare;
use super::limits::{Exit, Limits};
use super::process::Program;

/// A problem's own checker. It is given the input and the output, and says what is wrong.
pub(crate) type OwnChecker = fn(&str, &str) -> Result<(), String>;

/// A rule for accepting an output.
#[derive(Clone)]
pub(crate) enum Checker {
    /// The same tokens, whatever the white space.
    Tokens,
    /// The same bytes.
    Exact,
    /// Tokens, with decimals allowed this absolute or relative error.
    Float(f64),
    /// The problem's own.
    Own(OwnChecker),
    /// A program that follows testlib's convention.
    Outside(Program),
}

impl Checker {
    /// The built-in checker of this name, if there is one. `own` is the problem's, if it has one.
    pub(crate) fn named(name: &str, own: Option<OwnChecker>) -> Result<Option<Checker>> {
        Ok(Some(match name.split_once(':').unwrap_or((name, "")) {
            ("tokens", "") => Checker::Tokens,
            ("exact", "") => Checker::Exact,
            ("own", "") => Checker::Own(own.context("this problem has no checker of its own")?),
            ("float", tolerance) => {
                let tolerance =
                    tolerance.parse().ok().filter(|value| (0.0..f64::INFINITY).contains(value));
                Checker::Float(tolerance.context("`float` needs a tolerance, as in float:1e-6")?)
            }
            _ => return Ok(None),
        }))
    }

    /// What is wrong with `output`, if anything. An error means that it could not be checked.
    pub(crate) fn objection(
        &self,
        input: &Path,
        output: &Path,
        answer: &Path,
    ) -> Result<Option<String>> {
        let verdict = match self {
            Checker::Exact => compare::by_bytes(&read(output)?, &read(answer)?),
            Checker::Tokens => {
                compare::by_tokens(&read(output)?, &read_saved(answer)?, |_, _| false)
            }
            Checker::Float(tolerance) => {
                let close =
                    |found: &[u8], expected: &[u8]| compare::is_close(found, expected, *tolerance);
                compare::by_tokens(&read(output)?, &read_saved(answer)?, close)
            }
            Checker::Own(check) => check(
                &String::from_utf8_lossy(&read_saved(input)?),
                &String::from_utf8_lossy(&read(output)?),
            ),
            Checker::Outside(program) => {
                let report = tempfile::NamedTempFile::new()?;
                let exit =
                    program.with([input, output, answer]).run(None, report.path(), Limits::HELPER);
                let exit =
                    exit.context("a checker is tokens, exact, float:1e-6, own, or a program")?;
                return testlib_objection("checker", &exit, &read(report.path())?);
            }
        };
        Ok(verdict.err())
    }
}

/// Reads testlib's exit status: 0 accepts, 3 is the jury's own failure, and any other rejects.
pub(super) fn testlib_objection(role: &str, exit: &Exit, report: &[u8]) -> Result<Option<String>> {
    const JURY_FAILED: i32 = 3;
    let said = super::excerpt(&[report, &exit.errors].concat(), 10);
    match exit.status.code().filter(|_| exit.limit_passed.is_none()) {
        Some(0) => Ok(None),
        Some(JURY_FAILED) | None => bail!("the {role} failed: {}", exit.explanation()),
        Some(code) => Ok(Some(format!("the {role} exited with {code}\n{said}"))),
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A case's file, without the marks that editors add at its ends.
fn read_saved(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = read(path)?;
    if bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF") {
        bail!("{} is UTF-16; save it as UTF-8", path.display());
    } else if bytes.starts_with(b"\xEF\xBB\xBF") {
        bytes.drain(..3);
    }
    if let Some(text) = bytes.trim_ascii_end().strip_suffix(b"\x1A") {
        bytes.truncate(text.len());
    }
    Ok(bytes)
}
