//! Answering many lines of two numbers at once.

use crate::io::Input;
use crate::io::batch::{Scan, Scanner};

pub(super) struct Pairs {
    scanner: Box<Scanner>,
    numbers: Vec<u64>,
}

impl Pairs {
    pub(super) fn new() -> Pairs {
        Pairs { scanner: Scanner::new(), numbers: Vec::new() }
    }

    /// The answers to the lines ahead that are two plain numbers, up to one that has none.
    #[inline]
    pub(super) fn take_lines(
        &mut self,
        input: &mut Input,
        mut answer: impl FnMut(u64, u64) -> Option<u64>,
    ) -> &[u64] {
        self.numbers.clear();
        self.scanner.scan(&input.source, &mut self.numbers);
        let (text, numbers) = (input.source.unread(), &mut self.numbers[..]);
        let two_bytes = |at: u16| text.get(at as usize..at as usize + 2);
        let mut lines = 0;
        for ends in self.scanner.ends()[..numbers.len()].chunks_exact(2) {
            let (first, second) = (numbers[2 * lines], numbers[2 * lines + 1]);
            let is_line = matches!(two_bytes(ends[0]), Some([b' ' | b'\t', b'0'..=b'9']))
                && matches!(two_bytes(ends[1]), Some([b'\n', _] | [b'\r', b'\n']))
                && first as i64 >= 0;
            // An answer takes the place of a number that has been used.
            match is_line.then(|| answer(first, second)).flatten() {
                Some(value) => numbers[lines] = value,
                None => break,
            }
            lines += 1;
        }
        if lines > 0 {
            input.source.advance(self.scanner.extent(&input.source, 2 * lines));
        }
        &numbers[..lines]
    }
}
