use std::cell::RefCell;
use std::fmt::Arguments;
use std::rc::Rc;

use super::batch::{BATCH, Spelling, format};
use super::stream::Stream;
use super::{Fields, Result};

/// Buffers answers, which the reader flushes before it waits. They survive a panic.
///
/// A failed write ends the process: quietly and with status 0 if the output's reader has gone
/// away, and otherwise with a message and status 1.
pub struct Output {
    /// Shared with the reader.
    pub(super) stream: Rc<RefCell<Stream>>,
}

impl Output {
    /// Writes `fields` with single spaces between, and a newline.
    ///
    /// ```no_run
    /// # ojkit::io::run(|_, output| {
    /// output.line(7);
    /// output.line(("Case", 1, vec![2, 3])); // Case 1 2 3
    /// output.line(ojkit::io::Fixed(0.5, 3)); // 0.500
    /// # Ok(()) });
    /// ```
    #[inline(always)]
    pub fn line(&mut self, fields: impl Fields) {
        let mut stream = self.stream.borrow_mut();
        fields.add_to(&mut stream, false);
        stream.separate(b'\n');
    }

    /// Writes all of `values` on one line, as [`line`](Output::line) would.
    #[inline(always)]
    pub fn list<T: Fields>(&mut self, values: impl IntoIterator<Item = T>) {
        let mut follows = false;
        for value in values {
            follows = value.add_to(&mut self.stream.borrow_mut(), follows);
        }
        self.stream.borrow_mut().separate(b'\n');
    }

    /// Writes each of `values` on a line of its own.
    ///
    /// It gives the bytes of calling [`line`](Output::line) for each, faster.
    pub fn column(&mut self, values: &[u64]) {
        for batch in values.chunks(BATCH) {
            let number = |at| Spelling { minus: false, size: batch[at], after: b'\n' };
            self.append(|text| format(batch.len(), number, text));
        }
    }

    /// Writes a long list on one line, asking `fill` for it a batch at a time.
    ///
    /// `fill` stores the next numbers at the front of its slice and returns how many; 0 ends the
    /// list. The bytes are those of [`list`](Output::list).
    pub fn list_in_batches(&mut self, mut fill: impl FnMut(&mut [u32]) -> usize) {
        let (mut batch, mut space) = ([0; BATCH], None);
        while let count @ 1.. = fill(&mut batch) {
            self.append(|text| {
                text.extend(space);
                let batch = &batch[..count];
                format(
                    count,
                    |at| Spelling { minus: false, size: batch[at].into(), after: b' ' },
                    text,
                );
                space = text.pop();
            });
        }
        self.append(|text| text.push(b'\n'));
    }

    /// Lets `write!` and `writeln!` take an `Output`, with no import. It never returns an error.
    pub fn write_fmt(&mut self, arguments: Arguments) -> Result {
        self.append(|text| super::Print::print(&arguments, text));
        Ok(())
    }

    /// Lets `write` add any bytes. It must leave those already there as they are.
    #[inline(always)]
    pub fn append(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        write(self.stream.borrow_mut().room());
    }

    /// Writes out what is buffered.
    ///
    /// Reading does this before it waits, and so does the end of the run. Call it yourself before
    /// `println!` or `std::process::exit`.
    pub fn flush(&mut self) {
        // It is in use if `append` is reading input.
        if let Ok(mut stream) = self.stream.try_borrow_mut() {
            stream.flush();
        }
    }
}
