//! A solver's command line: `[QUESTION] [QUERY]...` and options, where either part may be missing.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Parser, ValueEnum};
use clap_complete::Shell;

use crate::io;

/// Reads the command line. With `--completions`, it prints that script and ends the process.
pub fn arguments<Arguments: Parser>() -> Arguments {
    let option = clap::arg!(--completions <SHELL> "Print a completion script for a shell")
        .value_parser(clap::value_parser!(Shell));
    let command = Arguments::command().arg(option);
    let mut words: Vec<OsString> = std::env::args_os().collect();
    let parse = |words: &[OsString]| command.clone().try_get_matches_from(words);
    if parse(&words).is_err_and(|error| is_query_in_place_of_question(&error)) {
        let question = command.get_positionals().next().expect("a solver has a question");
        words.insert(1, question.get_default_values()[0].clone().into());
    }
    let matches = parse(&words).unwrap_or_else(|error| error.exit());
    if let Some(&shell) = matches.get_one("completions") {
        io::run(|_, output| {
            output.line(completions(shell, command).trim_end());
            Ok(())
        });
        std::process::exit(0);
    }
    Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

/// A word of letters is a misspelt question, unless it is as short as `dF`.
fn is_query_in_place_of_question(error: &clap::Error) -> bool {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let word = context(ContextKind::InvalidValue);
    error.kind() == ErrorKind::InvalidValue
        && !context(ContextKind::InvalidArg).starts_with('-')
        && (word.eq_ignore_ascii_case("df") || !word.chars().all(char::is_alphabetic))
}

/// The script that completes `command` in `shell`.
pub fn completions(shell: Shell, mut command: clap::Command) -> String {
    let (name, mut script) = (command.get_name().to_string(), Vec::new());
    clap_complete::generate(shell, &mut command, name, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// Ends the process as for a bad command line, because `method` answers `only` some questions.
pub fn refuse_question(method: impl ValueEnum, only: &str) -> ! {
    let method = method.to_possible_value().map(|value| value.get_name().to_string());
    let message = format!("--method {} answers only {only}\n", method.unwrap_or_default());
    clap::Error::raw(ErrorKind::ArgumentConflict, message).exit()
}
