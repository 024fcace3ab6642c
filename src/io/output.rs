use std::io::{ErrorKind, Write};
use std::{cell::RefCell, fmt::Display, rc::Rc};

use super::Print;
use super::batch::{BATCH, format};

const FLUSH_AT: usize = 1 << 16;

/// Buffers answers, which the reader flushes before it waits.
///
/// A failed write ends the process: quietly and with status 0 if the output's reader has gone
/// away, and otherwise with a message and status 1.
pub struct Output {
    /// Shared with the reader.
    stream: Rc<RefCell<Stream>>,
}

struct Stream {
    pending: Vec<u8>,
    sink: Box<dyn Write>,
}

impl Output {
    pub(super) fn new(sink: impl Write + 'static) -> Output {
        let stream = Stream { pending: Vec::new(), sink: Box::new(sink) };
        Output { stream: Rc::new(RefCell::new(stream)) }
    }

    /// Another handle on the same buffer.
    pub(super) fn share(&self) -> Output {
        Output { stream: self.stream.clone() }
    }

    /// Writes `value` and a newline.
    #[inline]
    pub fn line(&mut self, value: impl Print) {
        self.append(|text| {
            value.print(text);
            text.push(b'\n');
        });
    }

    /// Writes `values` on one line, with single spaces between.
    pub fn list<T: Print>(&mut self, values: impl IntoIterator<Item = T>) {
        for (index, value) in values.into_iter().enumerate() {
            self.append(|text| {
                if index > 0 {
                    text.push(b' ');
                }
                value.print(text);
            });
        }
        self.line("");
    }

    /// Writes each of `values` on a line of its own.
    ///
    /// It gives the bytes of calling [`line`](Output::line) for each, several times faster.
    pub fn column(&mut self, values: &[u64]) {
        for batch in values.chunks(BATCH) {
            self.append(|text| format(batch, b'\n', text));
        }
    }

    /// Writes a long list on one line, asking `fill` for it a batch at a time.
    ///
    /// `fill` stores the next numbers at the front of its slice and returns how many; 0 ends the
    /// list. It must not read input. The bytes are those of [`list`](Output::list).
    pub fn list_in_batches(&mut self, mut fill: impl FnMut(&mut [u32]) -> usize) {
        let mut batch = [0; BATCH];
        let mut count = fill(&mut batch);
        while count > 0 {
            self.append(|text| {
                format(&batch[..count], b' ', text);
                count = fill(&mut batch);
                if count == 0 {
                    text.pop();
                }
            });
        }
        self.line("");
    }

    /// Lets `write` add any bytes.
    ///
    /// `write` must leave the bytes already there as they are, and must not read input.
    #[inline]
    pub fn append(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        if self.stream.borrow().pending.len() >= FLUSH_AT {
            self.flush();
        }
        write(&mut self.stream.borrow_mut().pending);
    }

    pub(super) fn flush(&mut self) {
        let Stream { pending, sink } = &mut *self.stream.borrow_mut();
        match sink.write_all(pending).and_then(|()| sink.flush()) {
            Ok(()) => pending.clear(),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            Err(error) => fail(format!("cannot write the output: {}", error)),
        }
    }
}

pub(super) fn fail(message: impl Display) -> ! {
    drop(writeln!(std::io::stderr(), "error: {}", message));
    std::process::exit(1)
}
