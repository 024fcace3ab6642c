//! Taking many lines of two numbers at once.

use crate::io::Input;
use crate::io::ahead::Scan;
use crate::io::batch::Scanner;

pub(super) struct Pairs {
    scanner: Box<Scanner>,
    numbers: Vec<i64>,
    taken: Vec<u64>,
}

impl Pairs {
    pub(super) fn new() -> Pairs {
        Pairs { scanner: Scanner::new(), numbers: Vec::new(), taken: Vec::new() }
    }

    /// The lines ahead that are two plain numbers, end to end, up to one that is not `wanted`.
    pub(super) fn take_lines(
        &mut self,
        input: &mut Input,
        wanted: impl Fn(u64, u64) -> bool,
    ) -> &[u64] {
        self.numbers.clear();
        self.scanner.scan(&input.source, &mut self.numbers);
        let text = input.source.unread();
        let two_bytes = |at: u16| text.get(at as usize..at as usize + 2);
        let is_line = |(ends, values): &(&[u16], &[i64])| {
            matches!(two_bytes(ends[0]), Some([b' ' | b'\t', b'0'..=b'9']))
                && matches!(two_bytes(ends[1]), Some([b'\n', _] | [b'\r', b'\n']))
                && values[0] >= 0
                && wanted(values[0] as u64, values[1] as u64)
        };
        let pairs = self.scanner.ends().chunks_exact(2).zip(self.numbers.chunks_exact(2));
        let count = 2 * pairs.take_while(is_line).count();
        self.taken.clear();
        if count > 0 {
            self.taken.extend(self.numbers[..count].iter().map(|&value| value as u64));
            input.source.advance(self.scanner.extent(&input.source, count));
        }
        &self.taken
    }
}
