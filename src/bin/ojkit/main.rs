//! The kit's command line, one file a subcommand. See `docs/commands.md`.

mod bundle;
mod companion;
mod generate;
mod list;
mod listen;
mod new;
mod report;
mod rules;
mod stress;
mod test;

use std::io::ErrorKind;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use ojkit::judge::{Interrupted, visible};
use ojkit::kit::Kit;

const REJECTED: u8 = 1;
const CANNOT_JUDGE: u8 = 2;
/// What a shell reports for Ctrl-C and for a closed pipe.
const INTERRUPTED: u8 = 130;
const PIPE_CLOSED: u8 = 141;

/// Bundles, tests and stresses solutions for online judges.
#[derive(Parser)]
#[command(
    name = "ojkit",
    version,
    after_help = "\
Examples:
  ojkit bundle cses-2163 > main.rs
  ojkit new my-problem && ojkit test my-problem
  ojkit stress timus-1597 --exe 'python3 mine.py'

Exit status: 0 if all is well, 1 if a solution is rejected, 2 if it could not be judged."
)]
enum Command {
    /// Show the kit's problems
    List,
    /// Make one file to submit, and prove that it works
    Bundle(bundle::Arguments),
    /// Run a solution on its cases
    Test(test::Arguments),
    /// Print a legal input for a problem
    Gen(generate::Arguments),
    /// Hunt for a small input that a solution gets wrong
    Stress(stress::Arguments),
    /// Start a solution from the template
    New(new::Arguments),
    /// Start solutions that the Competitive Companion browser extension sends
    Listen(listen::Arguments),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// How `stress` runs a slow answer in a process of its own
    #[command(hide = true)]
    SlowAnswer { problem: String },
}

fn main() -> ExitCode {
    let command = Command::parse();
    // Verdicts that nobody read must not pass for success.
    let judges = matches!(command, Command::Test(_) | Command::Stress(_));
    ExitCode::from(match run(command) {
        Ok(true) => 0,
        Ok(false) => REJECTED,
        Err(error) if error.is::<Interrupted>() => INTERRUPTED,
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &std::io::Error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            if judges {
                PIPE_CLOSED
            } else {
                0
            }
        }
        Err(error) => {
            let lines: Vec<_> =
                format!("{error:#}").lines().map(|line| visible(line.as_bytes())).collect();
            report::remark(format_args!("error: {}", lines.join("\n")));
            CANNOT_JUDGE
        }
    })
}

/// Tells whether every solution was accepted.
fn run(command: Command) -> Result<bool> {
    let kit = Kit::here()?;
    match command {
        Command::Bundle(arguments) => return bundle::run(&kit, &arguments),
        Command::Test(arguments) => return test::run(&kit, &arguments),
        Command::Stress(arguments) => return stress::run(&kit, &arguments),
        Command::List => list::run(&kit)?,
        Command::Gen(arguments) => generate::run(&kit, &arguments)?,
        Command::New(arguments) => new::run(&kit, &arguments)?,
        Command::Listen(arguments) => listen::run(&kit, &arguments)?,
        Command::Completions { shell } => {
            report::print(&ojkit::solver::completions(shell, Command::command()))?
        }
        Command::SlowAnswer { problem } => stress::slow_answer(&problem)?,
    }
    Ok(true)
}
