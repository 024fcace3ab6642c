//! Streaming input and output.
//!
//! [`run`] hands a solution an [`Input`] and an [`Output`], and owns flushing and errors. Both
//! work in 64 KiB chunks, so memory does not grow with the length of the input.
//!
//! ```no_run
//! use ojkit::io::{self, Input, Output};
//!
//! fn solve(input: &mut Input, output: &mut Output) -> io::Result {
//!     let width: u64 = input.int("width", 1..=1000)?;
//!     let height: u64 = input.int("height", 1..=1000)?;
//!     output.line(width * height);
//!     Ok(())
//! }
//!
//! io::run(solve);
//! ```

pub(crate) mod batch;
pub(crate) mod error;
mod input;
mod output;
mod runner;
pub(crate) mod value;

pub use self::error::{Error, Result};
pub use self::input::Input;
pub use self::output::Output;
pub use self::runner::run;
pub use self::value::{Integer, Print};
