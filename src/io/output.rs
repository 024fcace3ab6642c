use std::io::{ErrorKind, Write};
use std::{cell::RefCell, fmt::Display, rc::Rc};

use super::Print;

/// Buffers answers, which the reader flushes before it waits.
///
/// A failed write ends the process: quietly and with status 0 if the output's reader has gone
/// away, and otherwise with a message and status 1.
pub struct Output(pub(super) Rc<RefCell<(Vec<u8>, Sink)>>);

type Sink = Box<dyn Write>;

impl Output {
    /// Writes `value` and a newline.
    #[inline]
    pub fn line(&mut self, value: impl Print) {
        self.append(|text| {
            value.print(text);
            text.push(b'\n');
        });
    }

    /// Lets `write` add any bytes.
    ///
    /// `write` must leave the bytes already there as they are, and must not read input.
    #[inline]
    pub fn append(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        if self.0.borrow().0.len() >= 1 << 16 {
            self.flush();
        }
        write(&mut self.0.borrow_mut().0);
    }

    pub(super) fn flush(&mut self) {
        let (text, sink) = &mut *self.0.borrow_mut();
        match sink.write_all(text).and_then(|()| sink.flush()) {
            Ok(()) => text.clear(),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            Err(error) => fail(format!("cannot write the output: {}", error)),
        }
    }
}

pub(super) fn fail(message: impl Display) -> ! {
    drop(writeln!(std::io::stderr(), "error: {}", message));
    std::process::exit(1)
}
