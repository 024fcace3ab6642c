//! Taking many lines of two numbers at once.

use crate::io::Input;
use crate::io::batch::Scanner;

/// Consumes the lines ahead that are exactly two `wanted` numbers, up to the last one's line end.
pub(super) fn take_lines<'a>(
    input: &mut Input,
    scanner: &'a mut Scanner,
    wanted: impl Fn(u64, u64) -> bool,
) -> &'a [u64] {
    let count = scanner.scan(&input.source, &(0..=u64::MAX));
    let text = input.source.unread();
    let two_bytes = |at: u16| text.get(at as usize..at as usize + 2);
    let is_line = |(ends, values): &(&[u16], &[u64])| {
        matches!(two_bytes(ends[0]), Some([b' ' | b'\t', b'0'..=b'9']))
            && matches!(two_bytes(ends[1]), Some([b'\n', _] | [b'\r', b'\n']))
            && wanted(values[0], values[1])
    };
    let pairs = scanner.ends()[..count].chunks_exact(2).zip(scanner.values().chunks_exact(2));
    let lines = pairs.take_while(is_line).count();
    if lines < count / 2 {
        scanner.back_off();
    }
    if lines == 0 { &[] } else { scanner.take(&mut input.source, 2 * lines) }
}
