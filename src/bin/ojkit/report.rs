//! What the subcommands print. Colour and progress appear on a terminal only.

use std::fmt::Display;
use std::io::{IsTerminal, Write};

use crate::judge::{Outcome, Usage, Verdict, visible};
use anstyle::AnsiColor;
use anyhow::{Context, Result};

/// Writes `text` to standard output, byte for byte.
pub(crate) fn print(text: &str) -> Result<()> {
    let mut stdout = std::io::stdout();
    stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
        .context("cannot write the output")
}

/// Writes a line, which may hold a verdict's colour, to standard output.
pub(crate) fn say(line: impl Display) -> Result<()> {
    writeln!(anstream::stdout(), "{line}").context("cannot write the output")
}

/// The same on standard error. A remark that cannot be shown is no reason to stop.
pub(crate) fn remark(line: impl Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Runs `work` with `activity` on the terminal's last line.
pub(crate) fn while_showing<T>(activity: &str, work: impl FnOnce() -> T) -> T {
    let show = |text: &str| {
        if std::io::stderr().is_terminal() {
            let _ = write!(std::io::stderr(), "\r{text}\r");
        }
    };
    let line = visible(activity.as_bytes()).chars().take(60).collect::<String>() + "…";
    show(&line);
    let result = work();
    show(&" ".repeat(line.len()));
    result
}

pub(crate) fn coloured(verdict: Verdict) -> String {
    let style = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red }
        .on_default()
        .bold();
    format!("{style}{verdict:3}{style:#}")
}

/// A case's line, and below it the reason for a rejection.
pub(crate) fn case(name: &str, outcome: &Outcome) -> String {
    let (seconds, megabytes) = (outcome.usage.cpu.as_secs_f64(), megabytes(outcome.usage));
    let line = format!(
        "{} {seconds:7.3} s {megabytes:7.1} MB  {}",
        coloured(outcome.verdict),
        visible(name.as_bytes())
    );
    line + &indented(&outcome.detail)
}

/// Each line of `text`, on a new line and set in.
pub(crate) fn indented(text: &str) -> String {
    text.lines().map(|line| format!("\n    {line}")).collect()
}

pub(crate) fn megabytes(usage: Usage) -> f64 {
    usage.memory as f64 / f64::from(1 << 20)
}
