//! Comparing an output with an answer, and showing the first difference.

use std::ops::Range;

use super::text::visible;

/// Bytes shown on each side of a difference.
const CONTEXT: usize = 30;

/// Compares white-space separated tokens. Those that differ get a second chance from `close`.
pub(super) fn by_tokens(
    output: &[u8],
    answer: &[u8],
    close: impl Fn(&[u8], &[u8]) -> bool,
) -> Result<(), String> {
    let (mut found, mut expected) = (0..0, 0..0);
    loop {
        (found, expected) = (next_token(output, found.end), next_token(answer, expected.end));
        let (ours, theirs) = (&output[found.clone()], &answer[expected.clone()]);
        if ours != theirs && !close(ours, theirs) {
            // Where one has ended, the other knows the place.
            let (text, at) =
                if ours.is_empty() { (answer, expected.start) } else { (output, found.start) };
            let token = text[line_around(text, at).start..at]
                .split(u8::is_ascii_whitespace)
                .filter(|token| !token.is_empty())
                .count()
                + 1;
            let place = format!("line {}, token {token}", line_number(text, at));
            return Err(describe(&place, (answer, expected), (output, found)));
        } else if ours.is_empty() {
            return Ok(());
        }
    }
}

pub(super) fn by_bytes(output: &[u8], answer: &[u8]) -> Result<(), String> {
    if output == answer {
        return Ok(());
    }
    let at = output.iter().zip(answer).take_while(|(ours, theirs)| ours == theirs).count();
    let place = format!(
        "line {}, byte {}",
        line_number(output, at),
        at - line_around(output, at).start + 1
    );
    let byte = |text: &[u8]| at..text.len().min(at + 1);
    Err(describe(&place, (answer, byte(answer)), (output, byte(output))))
}

/// Whether `found` is within `tolerance` of `expected`, absolutely or relatively.
pub(super) fn is_close(found: &[u8], expected: &[u8], tolerance: f64) -> bool {
    let (Ok(found), Ok(expected)) = (str::from_utf8(found), str::from_utf8(expected)) else {
        return false;
    };
    let (Ok(ours), Ok(theirs)) = (found.parse::<f64>(), expected.parse::<f64>()) else {
        return false;
    };
    if expected.trim_start_matches(['-', '+']).bytes().all(|byte| byte.is_ascii_digit()) {
        // A whole number is a count or a residue. Past 2^53 only its digits can be trusted.
        let padded = found.strip_prefix(expected).and_then(|rest| rest.strip_prefix('.'));
        return padded.is_some_and(|zeros| zeros.bytes().all(|byte| byte == b'0'))
            || (ours == theirs && ours.abs() < 2f64.powi(53));
    }
    // Reading the decimals rounded them, which must not push the bound itself out.
    let rounding = 2.0 * f64::EPSILON * ours.abs().max(theirs.abs());
    ours.is_finite()
        && theirs.is_finite()
        && (ours - theirs).abs() <= tolerance * theirs.abs().max(1.0) + rounding
}

fn next_token(text: &[u8], from: usize) -> Range<usize> {
    let start = text.len() - text[from..].trim_ascii_start().len();
    start..start + text[start..].iter().take_while(|byte| !byte.is_ascii_whitespace()).count()
}

fn line_number(text: &[u8], at: usize) -> usize {
    1 + text[..at].iter().filter(|&&byte| byte == b'\n').count()
}

/// The line that holds `at`, with its newline.
fn line_around(text: &[u8], at: usize) -> Range<usize> {
    let start = text[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
    start
        ..text[at..]
            .iter()
            .position(|&byte| byte == b'\n')
            .map_or(text.len(), |newline| at + newline + 1)
}

fn describe(place: &str, expected: (&[u8], Range<usize>), found: (&[u8], Range<usize>)) -> String {
    // In a long token, the part worth showing is where the two first differ.
    let pairs = expected.0[expected.1.clone()].iter().zip(&found.0[found.1.clone()]);
    let agreed = pairs.take_while(|(theirs, ours)| theirs == ours).count();
    let [expected, found] = [expected, found].map(|(text, token)| {
        let focus = token.start + agreed;
        let around = |part: Range<usize>| {
            let (start, end) =
                (part.start.max(focus.saturating_sub(CONTEXT)), part.end.min(focus + CONTEXT));
            let dots = |cut: bool| if cut { "…" } else { "" };
            format!(
                "{}{}{}",
                dots(start > part.start),
                visible(&text[start..end]),
                dots(end < part.end)
            )
        };
        let line = around(line_around(text, token.start));
        (
            if token.is_empty() {
                "the end of the output".to_string()
            } else {
                format!("\"{}\"", around(token))
            },
            line,
        )
    });
    format!(
        "{place}: expected {}, found {}\n  answer: {}\n  output: {}",
        expected.0, found.0, expected.1, found.1
    )
}
