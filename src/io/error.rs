use std::fmt;

/// A fault in the input, worded for whoever made the file.
pub struct Error {
    /// Boxed, so that a `Result` of a number fits in registers.
    cause: Box<Cause>,
}

/// What reading gives, and what a solution returns.
pub type Result<T = ()> = std::result::Result<T, Error>;

enum Cause {
    Field { line: u64, name: String, expected: String, found: Found },
    Other(String),
}

/// What stood where a field was expected.
pub(crate) enum Found {
    /// The input's own text, which is shown quoted and escaped.
    Text(String),
    /// Words about it, which are shown as they are.
    Description(String),
}

impl Error {
    pub(super) fn in_field(line: u64, name: &str, expected: String, found: Found) -> Error {
        Error { cause: Box::new(Cause::Field { line, name: name.to_string(), expected, found }) }
    }

    pub(crate) fn other(message: String) -> Error {
        Error { cause: Box::new(Cause::Other(message)) }
    }

    /// The input's own text, if that is what it shows.
    #[cfg(feature = "cli")]
    pub(crate) fn found_text(&self) -> Option<&str> {
        match &*self.cause {
            Cause::Field { found: Found::Text(text), .. } => Some(text),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &*self.cause {
            Cause::Field { line, name, expected, found } => {
                write!(f, "line {}: {}: expected {}, found ", line, name, expected)?;
                match found {
                    Found::Text(text) => write!(f, "{:?}", text),
                    Found::Description(words) => f.write_str(words),
                }
            }
            Cause::Other(message) => f.write_str(message),
        }
    }
}

/// Shows the message, as this is what `unwrap` and a failing `main` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Error").field(&self.to_string()).finish()
    }
}

impl std::error::Error for Error {}
