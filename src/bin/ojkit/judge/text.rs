//! Showing other programs' text without letting it act on the terminal.

/// False for control characters, and for invisible ones such as the marks that reverse text.
pub(crate) fn is_printable(symbol: char) -> bool {
    // After a letter, `escape_debug` leaves accents and vowel signs alone.
    symbol.is_ascii_graphic() || format!("a{symbol}").escape_debug().count() == 2
}

/// One line, with control and invisible characters spelt out.
pub(crate) fn visible(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for symbol in chunk.valid().chars() {
            if is_printable(symbol) {
                text.push(symbol)
            } else {
                text.extend(symbol.escape_debug())
            }
        }
        text.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02X}")));
    }
    text
}

/// The first `lines` lines, each made visible and cut to a screen or two.
pub(crate) fn excerpt(bytes: &[u8], lines: usize) -> String {
    const WIDTH: usize = 200;
    let all = || bytes.trim_ascii_end().split(|&byte| byte == b'\n');
    let shown = all().take(lines).map(|line| {
        visible(&line[..line.len().min(WIDTH)]) + if line.len() > WIDTH { "…" } else { "" }
    });
    let more =
        all().count().checked_sub(lines + 1).map(|more| format!("… and {} more lines", more + 1));
    shown.chain(more).collect::<Vec<_>>().join("\n")
}
