//! Showing other programs' text without letting it act on the terminal.

use std::io::Read;
use std::path::Path;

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
    let more = lines_of(bytes).count().saturating_sub(lines);
    let more = (more > 0).then(|| format!("… and {more} more lines"));
    lines_of(bytes).take(lines).map(shortened).chain(more).collect::<Vec<_>>().join("\n")
}

/// The same with the middle left out, for text whose last words matter most.
pub(crate) fn both_ends(bytes: &[u8], lines: usize) -> String {
    let (count, first) = (lines_of(bytes).count(), lines / 3);
    if count <= lines + 1 {
        return excerpt(bytes, count);
    }
    let start = lines_of(bytes).take(first).map(shortened);
    let end = lines_of(bytes).skip(count - (lines - first)).map(shortened);
    start.chain(["…".to_string()]).chain(end).collect::<Vec<_>>().join("\n")
}

fn lines_of(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.trim_ascii_end().split(|&byte| byte == b'\n')
}

fn shortened(line: &[u8]) -> String {
    const WIDTH: usize = 200;
    visible(&line[..line.len().min(WIDTH)]) + if line.len() > WIDTH { "…" } else { "" }
}

/// `text` without the wide, no-break and empty spaces of web pages.
pub(crate) fn with_plain_spaces(text: &str) -> String {
    let is_odd_space = |symbol: char| symbol.is_whitespace() && !symbol.is_ascii();
    text.replace(is_odd_space, " ").replace(['\u{200B}', '\u{FEFF}'], "")
}

/// [`visible`] for a path.
pub(crate) fn visible_path(path: impl AsRef<Path>) -> String {
    visible(path.as_ref().as_os_str().as_encoded_bytes())
}

/// The first `most` bytes of a file of any size.
pub(crate) fn read_start(path: &Path, most: u64) -> std::io::Result<Vec<u8>> {
    let mut start = Vec::new();
    std::fs::File::open(path)?.take(most).read_to_end(&mut start)?;
    Ok(start)
}
