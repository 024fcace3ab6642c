use super::{Input, Output, Result};

/// Runs `solve` on standard input and output.
///
/// If it fails, the answers so far are written, the error goes to standard error, and the process
/// exits with status 1.
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result) {
    let mut output = Output { pending: Default::default() };
    let mut input = Input::new(std::io::stdin());
    input.source.answers = Some(Output { pending: output.pending.clone() });
    let result = solve(&mut input, &mut output);
    output.flush();
    if let Err(error) = result {
        super::output::fail(error.0);
    }
}
