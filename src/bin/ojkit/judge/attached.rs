//! Running a program on this process's own streams.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use anyhow::Result;

use super::process::{Orphans, wait_or_stop};
use super::{Files, Limits, Program, system, wait_for};

impl Program {
    /// Runs it with the stack of `limits` and no other limit, and gives its status as a shell would.
    ///
    /// Standard input is copied into the input file, if there is one, and the output file is shown.
    pub(crate) fn run_attached(&self, limits: Limits, files: &Files) -> Result<u8> {
        let (stage, mut program) = (files.stage()?, self.clone());
        if let Some(stage) = &stage {
            program = program.in_folder(stage.folder());
            if let Some(path) = &stage.input {
                let mut file = File::create(path)?;
                // A read cannot be interrupted, so another thread waits in it.
                let copy =
                    std::thread::spawn(move || std::io::copy(&mut std::io::stdin(), &mut file));
                wait_for(|| Ok(copy.is_finished().then_some(())))?;
                copy.join().expect("copying does not panic")?;
            }
        }
        let (orphans, trace) = (Orphans, self.trace.clone());
        let errors = if trace.is_some() { Stdio::piped() } else { Stdio::inherit() };
        let mut child = program.spawn(limits, |command| _ = command.stderr(errors))?;
        let relay = child.stderr.take().zip(trace).map(|(errors, mut trace)| {
            std::thread::spawn(move || {
                let (mut errors, mut line) = (BufReader::new(errors), Vec::new());
                while errors.read_until(b'\n', &mut line).is_ok_and(|length| length > 0) {
                    // Errors that nobody reads are no reason to stop the program.
                    let _ = std::io::stderr().write_all(&trace.line(&line));
                    line.clear();
                }
            })
        });
        let status = wait_or_stop(child)?;
        drop(orphans);
        wait_for(|| Ok(relay.as_ref().is_none_or(|relay| relay.is_finished()).then_some(())))?;
        if let Some(Ok(mut file)) =
            stage.as_ref().and_then(|stage| stage.output.as_ref()).map(File::open)
        {
            std::io::copy(&mut file, &mut std::io::stdout())?;
        }
        Ok(system::shell_status(status))
    }
}
