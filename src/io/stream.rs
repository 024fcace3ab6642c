//! The output's bytes, a chunk at a time.
//!
//! Integers can be held back and spelled a few hundred at once. That is quicker in itself. Also,
//! where the next answer's text goes depends on this one's length, so spelling each at once makes
//! a loop of queries wait for every cache miss in turn.

use std::io::{ErrorKind, Write};

const HELD: usize = 256;

/// Appends integers, each with the byte that follows it, or 0.
type Spell = fn(&[i64], &[u8], &mut Vec<u8>);

pub struct Stream {
    text: Vec<u8>,
    sink: Box<dyn Write>,
    /// Without one, nothing is held back.
    pub(super) spell: Option<Spell>,
    numbers: [i64; HELD],
    after: [u8; HELD],
    held: usize,
}

impl Stream {
    pub(super) fn new(sink: Box<dyn Write>) -> Stream {
        Stream {
            text: Vec::new(),
            sink,
            spell: None,
            numbers: [0; HELD],
            after: [0; HELD],
            held: 0,
        }
    }

    /// The text to append to, after writing it out if it is full.
    #[inline(always)]
    pub(super) fn room(&mut self) -> &mut Vec<u8> {
        if (self.text.len() >> 16) + self.held > 0 {
            self.make_room();
        }
        &mut self.text
    }

    /// There must be a `spell`.
    #[inline(always)]
    pub(super) fn hold(&mut self, number: i64) {
        if self.held >= HELD {
            self.room();
        }
        let at = self.held % HELD;
        self.numbers[at] = number;
        self.after[at] = 0;
        self.held = at + 1;
    }

    /// Appends a space or a newline.
    #[inline(always)]
    pub(super) fn separate(&mut self, byte: u8) {
        match self.after.get_mut(self.held.wrapping_sub(1)) {
            Some(after) if *after == 0 => *after = byte,
            _ => self.room().push(byte),
        }
    }

    #[cold]
    fn make_room(&mut self) {
        if self.text.len() >> 16 > 0 { self.flush() } else { self.release() }
    }

    fn release(&mut self) {
        if let Some(spell) = self.spell {
            spell(&self.numbers[..std::mem::take(&mut self.held)], &self.after, &mut self.text);
        }
    }

    /// What `print!` has left waiting goes first.
    #[cold]
    pub(super) fn flush(&mut self) {
        self.release();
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
