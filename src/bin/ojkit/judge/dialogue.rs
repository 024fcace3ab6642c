//! Passing on what a solution and an interactor say, and keeping both ends of it.

use std::collections::VecDeque;
use std::io::{PipeReader, PipeWriter, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use super::both_ends;

/// About how many bytes are kept of the start, and of the end.
const KEPT: usize = 8 << 10;
/// What is said to a program that has gone is dropped, up to this. Then the speaker's pipe closes.
const MOST_UNHEARD: usize = 64 << 20;
const SHOWN_LINES: usize = 30;

/// What a line is marked with, as in a problem package's `.interaction` files.
#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub(super) enum Speaker {
    Solution = b'>',
    Interactor = b'<',
}

#[derive(Clone, Default)]
pub(super) struct Dialogue(Arc<Mutex<Log>>);

#[derive(Default)]
struct Log {
    start: Vec<(Speaker, u8)>,
    end: VecDeque<(Speaker, u8)>,
    messages: u32,
}

impl Dialogue {
    /// Copies `from` into `to` on a thread, until the speaker's end is closed.
    pub(super) fn relay(
        &self,
        speaker: Speaker,
        mut from: PipeReader,
        mut to: PipeWriter,
    ) -> JoinHandle<()> {
        let dialogue = self.clone();
        std::thread::spawn(move || {
            let (mut buffer, mut unheard) = (vec![0; 1 << 16], 0);
            while let (0..MOST_UNHEARD, Ok(length @ 1..)) = (unheard, from.read(&mut buffer)) {
                dialogue.log().add(speaker, &buffer[..length]);
                if to.write_all(&buffer[..length]).is_err() {
                    unheard += length;
                }
            }
        })
    }

    /// How many times something has been passed on.
    pub(super) fn messages(&self) -> u32 {
        self.log().messages
    }

    /// Its first and last lines, safe to print.
    pub(super) fn excerpt(&self) -> String {
        let (log, mut text, mut speaking) = (self.log(), Vec::new(), None);
        for &(speaker, byte) in log.start.iter().chain(&log.end) {
            if speaking != Some(speaker) {
                text.extend(speaking.map(|_| b'\n'));
                text.extend([speaker as u8, b' ']);
            }
            text.push(byte);
            speaking = (byte != b'\n').then_some(speaker);
        }
        both_ends(&text, SHOWN_LINES)
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Log {
    fn add(&mut self, speaker: Speaker, bytes: &[u8]) {
        let (first, rest) = bytes.split_at(bytes.len().min(KEPT - self.start.len()));
        self.start.extend(first.iter().map(|&byte| (speaker, byte)));
        self.end
            .extend(rest[rest.len().saturating_sub(KEPT)..].iter().map(|&byte| (speaker, byte)));
        self.end.drain(..self.end.len().saturating_sub(KEPT));
        self.messages = self.messages.saturating_add(1);
    }
}
