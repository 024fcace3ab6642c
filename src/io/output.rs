use std::cell::RefCell;
use std::fmt::{Arguments, Display};
use std::io::{ErrorKind, Write};
use std::rc::Rc;

/// Something that [`Output`] can write.
///
/// Integers and strings are; for anything else, use `format_args!`.
pub trait Print {
    /// Appends it to `text`.
    fn print(&self, text: &mut Vec<u8>);
}

impl Print for &str {
    fn print(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.as_bytes());
    }
}

impl Print for Arguments<'_> {
    fn print(&self, text: &mut Vec<u8>) {
        drop(text.write_fmt(*self));
    }
}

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
