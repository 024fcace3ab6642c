//! What the three general solvers share: one query a line, and how to refuse one.

mod pairs;
mod query;

use std::io::{IsTerminal, Write};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Parser, ValueEnum};
use clap_complete::Shell;

pub use self::query::Query;
use crate::io::{self, Error, Output};

/// Reads the command line. With `--completions`, it prints that script and ends the process.
pub fn arguments<Arguments: Parser>() -> Arguments {
    let option = clap::arg!(--completions <SHELL> "Print a completion script for a shell")
        .value_parser(clap::value_parser!(Shell));
    let command = Arguments::command().arg(option);
    let matches = command.clone().try_get_matches().unwrap_or_else(|mut error| {
        let stray = error.get(ContextKind::InvalidValue).or(error.get(ContextKind::InvalidArg));
        let is_option = error.kind() == ErrorKind::ValueValidation;
        if !is_option
            && stray.is_some_and(|word| {
                word.to_string().starts_with(|first: char| first.is_ascii_digit())
            })
        {
            let tip = "queries go on standard input, as the examples in --help show";
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
        error.exit()
    });
    if let Some(&shell) = matches.get_one("completions") {
        io::run(|_, output| {
            output.line(completions(shell, command).trim_end());
            Ok(())
        });
        std::process::exit(0);
    }
    Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

/// The script that completes `command` in `shell`.
pub fn completions(shell: Shell, mut command: clap::Command) -> String {
    let (name, mut script) = (command.get_name().to_string(), Vec::new());
    clap_complete::generate(shell, &mut command, name, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// Calls `answer` at the start of each line that is not empty. `format` says what a line holds.
pub fn run(format: &str, mut answer: impl FnMut(&mut Query, &mut Output) -> io::Result) {
    if std::io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        // A prompt that cannot be shown is no reason to stop.
        let _ = writeln!(std::io::stderr(), "Type one query a line: {format}. {end} ends.");
    }
    io::run(|input, output| {
        let mut query = Query::new(input);
        while query.next_line()? {
            answer(&mut query, output)?;
        }
        Ok(())
    });
}

/// Ends the process, because `method` answers only the question `only`.
pub fn refuse_question(method: impl ValueEnum, only: &str) {
    let method = method.to_possible_value().map(|value| value.get_name().to_string());
    let message = format!("--method {} answers only `{only}`", method.unwrap_or_default());
    io::run(|_, _| Err(Error(message)));
}
