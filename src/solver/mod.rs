//! What the three general solvers share: one query a line, and how to refuse one.

mod query;

use std::io::{IsTerminal, Write};

use clap::ValueEnum;

pub use self::query::Query;
use crate::io::{self, Error, Output};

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
