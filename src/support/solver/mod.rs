//! What the three general solvers share: one query a line, and how to refuse one.

mod command_line;
mod pairs;
mod query;

use std::io::{Cursor, IsTerminal, Read, Write};

pub use self::command_line::{arguments, completions, refuse_question};
pub use self::query::Query;
use crate::io::{self, Error, Input, Output};

/// Where the queries come from.
#[derive(clap::Args)]
pub struct Queries {
    /// One query, to answer in place of standard input
    #[arg(value_name = "QUERY", allow_negative_numbers = true)]
    words: Vec<String>,
}

impl Queries {
    /// Calls `answer` at the start of each query. `format` says what one holds.
    pub fn run(&self, format: &str, mut answer: impl FnMut(&mut Query, &mut Output) -> io::Result) {
        if !self.words.is_empty() {
            return self.run_one(&mut answer);
        } else if std::io::stdin().is_terminal() {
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

    /// Standard input is reached only by a dialogue, which asks for further lines.
    fn run_one(&self, answer: &mut dyn FnMut(&mut Query, &mut Output) -> io::Result) {
        let line = self.words.join(" ").replace(['\n', '\r', '\x1A'], " ") + "\n";
        let input = Input::new(Cursor::new(line).chain(std::io::stdin()));
        io::runner::run_on(input, Box::new(std::io::stdout()), |input, output| {
            answer(&mut Query::new(input), output)
                .map_err(|error| Error(error.0.trim_start_matches("line 1: ").to_string()))
        });
    }
}

/// Prints each picture that `draw` makes, with an empty line between two.
pub fn spaced(
    draw: impl Fn(&mut Query) -> io::Result<String>,
) -> impl FnMut(&mut Query, &mut Output) -> io::Result {
    let mut gap = "";
    move |query, output| {
        let picture = draw(query)?;
        output.line(format_args!("{}{picture}", std::mem::replace(&mut gap, "\n")));
        Ok(())
    }
}
