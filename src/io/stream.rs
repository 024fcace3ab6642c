//! The output's bytes, a chunk at a time.

use std::io::{ErrorKind, Write};

pub struct Stream {
    pub(super) text: Vec<u8>,
    pub(super) sink: Box<dyn Write>,
}

impl Stream {
    /// The text to append to, after writing it out if it is full.
    #[inline(always)]
    pub(super) fn room(&mut self) -> &mut Vec<u8> {
        if self.text.len() >= 1 << 16 {
            self.flush();
        }
        &mut self.text
    }

    #[cold]
    pub(super) fn flush(&mut self) {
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
