use super::{Input, Output, Result};

/// Runs `solve` on standard input and output.
///
/// If it fails, the answers so far are written, the error goes to standard error, and the process
/// exits with status 1.
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result) {
    let mut output = Output::new(stdout());
    let mut input = Input::answered_on(std::io::stdin(), &output);
    let result = solve(&mut input, &mut output);
    output.flush();
    if let Err(error) = result {
        super::output::fail(error);
    }
}

/// `std::io::stdout` would search every chunk for a newline.
#[cfg(unix)]
fn stdout() -> &'static mut std::fs::File {
    // SAFETY: descriptor 1 is open for the whole process, and a leaked file never closes it.
    Box::leak(Box::new(unsafe { std::os::unix::io::FromRawFd::from_raw_fd(1) }))
}

#[cfg(not(unix))]
use std::io::stdout;
