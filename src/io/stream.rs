//! The output's bytes, a chunk at a time.

use std::io::{ErrorKind, Write};

use super::held::Held;

pub struct Stream {
    pub(super) text: Vec<u8>,
    pub(super) held: Held,
    sink: Box<dyn Write>,
}

impl Stream {
    pub(super) fn new(sink: Box<dyn Write>) -> Stream {
        Stream { text: Vec::new(), held: Held::default(), sink }
    }

    /// What `print!` has left waiting goes first.
    #[cold]
    pub(super) fn flush(&mut self) {
        self.held.release(&mut self.text);
        drop(std::io::stdout().flush());
        match self.sink.write_all(&self.text).and_then(|()| self.sink.flush()) {
            Ok(()) => self.text.clear(),
            Err(_) if std::thread::panicking() => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            Err(error) => fail(format!("cannot write the output: {}", error)),
        }
    }
}

/// This is how answers survive a panic.
impl Drop for Stream {
    fn drop(&mut self) {
        self.flush();
    }
}

pub(super) fn fail(message: String) -> ! {
    drop(writeln!(std::io::stderr(), "error: {}", message));
    std::process::exit(1)
}
