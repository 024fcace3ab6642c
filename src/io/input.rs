//! Reading.
//!
//! A number that lies whole in the buffer is converted in place. Anything else (a number cut by
//! the end of a chunk, a very long one, a fault) is first gathered byte by byte, so the result
//! never depends on how the input was cut into reads.

use std::fmt::Display;
use std::io::{ErrorKind, Read};
use std::ops::{RangeBounds, RangeInclusive};

use super::batch::Scanner;
use super::error::Found;
use super::value::{an_integer_in, parse_integer};
use super::{Error, Integer, Output, Result};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
/// It ends a DOS file.
const CTRL_Z: u8 = 0x1A;
const LONGEST_NUMBER: usize = 64;
const LONGEST_TEXT: usize = 1 << 26;

/// Reads fields separated by white space.
///
/// CRLF, a UTF-8 byte-order mark, a final Ctrl-Z and a missing last newline make no difference.
///
/// ```
/// let mut input = ojkit::io::Input::new(&b"-7\r\n300"[..]);
/// assert_eq!(input.int("x", -9..=9)?, -7);
/// assert_eq!(
///     input.int("y", 1u8..).unwrap_err().to_string(),
///     "line 2: y: expected an integer from 1 to 255, found \"300\"",
/// );
/// # Ok::<(), ojkit::io::Error>(())
/// ```
pub struct Input {
    source: Box<dyn Read>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` is unread.
    start: usize,
    end: usize,
    line: u64,
    ended: bool,
    answers: Option<Output>,
}

/// White space, or a Ctrl-Z.
#[inline]
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | CTRL_Z)
}

#[inline]
fn ends_line(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r' | CTRL_Z)
}

impl Input {
    /// Reads from `source`.
    pub fn new(source: impl Read + 'static) -> Input {
        let (source, buffer) = (Box::new(source), vec![0; 1 << 16]);
        Input { source, buffer, start: 0, end: 0, line: 1, ended: false, answers: None }
    }

    /// Reads from `source`, and flushes `answers` before each read.
    pub(super) fn answered_on(source: impl Read + 'static, answers: &Output) -> Input {
        Input { answers: Some(answers.share()), ..Input::new(source) }
    }

    /// The next field, which must be an integer in `range`.
    ///
    /// It is up to 64 characters: digits, after a minus sign if the type is signed. An error names
    /// the line and `name`. Give the type by the range, as in `0u64..`, or by the variable: before
    /// rustc 1.63, `int::<u64>` does not compile.
    #[inline]
    pub fn int<T: Integer>(&mut self, name: &str, range: impl RangeBounds<T>) -> Result<T> {
        self.has_more()?;
        let text = self.unread();
        let sign = (text.first() == Some(&b'-')) as usize;
        let (mut value, mut length) = (0u64, sign);
        for &byte in text[sign..].iter().take(19).take_while(|byte| byte.is_ascii_digit()) {
            value = value * 10 + (byte - b'0') as u64;
            length += 1;
        }
        if length > sign && length < text.len() && is_blank(text[length]) && value >= sign as u64 {
            let value = T::try_from(value as i128 * (1 - 2 * sign as i128)).ok();
            if let Some(value) = value.filter(|value| range.contains(value)) {
                self.start += length;
                return Ok(value);
            }
        }
        self.gathered_int(name, range)
    }

    /// The first field of the next query, up to `most`, or `None` at a 0 or the end of the input.
    ///
    /// A line such as `0 5` is an error: it is neither a query nor a terminator.
    pub fn int_until_zero(&mut self, name: &str, most: u64) -> Result<Option<u64>> {
        let value = if self.has_more()? { self.int(name, 0..=most)? } else { 0 };
        if value == 0 {
            self.gather(64, |byte| !matches!(byte, b' ' | b'\t' | b'0'))?;
            if let Some(b'1'..=b'9') = self.peek()? {
                return Err(self.fault(name, "at least 1, or a line of zeros", "0"));
            }
        }
        Ok(Some(value).filter(|&value| value > 0))
    }

    /// Reads `count` rows of integers in `range`, and hands them to `visit` in batches.
    ///
    /// A row has one field for each of `names`, of which there must be at least one, and a batch
    /// is a whole number of rows, end to end. The values and errors are those of calling
    /// [`int`](Input::int) for each field, several times faster.
    ///
    /// ```
    /// let mut input = ojkit::io::Input::new(&b"1 2\n3 4\n"[..]);
    /// let mut areas = Vec::new();
    /// input.rows(2, ["width", "height"], 1..=9, |batch| {
    ///     areas.extend(batch.chunks(2).map(|row| row[0] * row[1]));
    /// })?;
    /// assert_eq!(areas, [2, 12]);
    /// # Ok::<(), ojkit::io::Error>(())
    /// ```
    pub fn rows<const N: usize>(
        &mut self,
        mut count: u64,
        names: [&str; N],
        range: RangeInclusive<u64>,
        mut visit: impl FnMut(&[u64]),
    ) -> Result {
        let mut scanner = Scanner::new();
        while count > 0 {
            let rows = ((self.scan(&mut scanner, &range) / N) as u64).min(count);
            if rows > 0 {
                visit(self.take_scanned(&scanner, rows as usize * N));
            } else {
                let mut row = [0; N];
                for (value, name) in row.iter_mut().zip(&names) {
                    *value = self.int(name, range.clone())?;
                }
                visit(&row);
            }
            count -= rows.max(1);
        }
        Ok(())
    }

    /// The next field, as text.
    ///
    /// It must be UTF-8, and at most 64 MiB.
    pub fn word(&mut self, name: &str) -> Result<String> {
        self.text_until(name, is_blank)
    }

    /// The text from the next field to the end of its line.
    ///
    /// Blank lines before it are skipped and white space after it is dropped. It must be UTF-8,
    /// and at most 64 MiB.
    pub fn text_line(&mut self, name: &str) -> Result<String> {
        let line = self.text_until(name, ends_line)?;
        Ok(line.trim_end().to_string())
    }

    /// Skips white space, and tells whether a field follows.
    #[inline]
    pub fn has_more(&mut self) -> Result<bool> {
        Ok(self.skip_blanks(is_blank)?.is_some())
    }

    /// An error about field `name` on the current line.
    ///
    /// `found` is quoted, shortened and escaped; an empty one stands for the end of the input.
    pub fn fault(&self, name: &str, expected: impl Display, found: &str) -> Error {
        let found = match found {
            "" => Found::Description("the end of the input".to_string()),
            _ if found.contains('\0') => {
                Found::Description("NUL bytes, as in UTF-16: save it as UTF-8".to_string())
            }
            _ => Found::Text(found.chars().take(70).collect()),
        };
        self.fault_here(name, expected.to_string(), found)
    }

    pub(crate) fn fault_here(&self, name: &str, expected: String, found: Found) -> Error {
        Error::in_field(self.line, name, expected, found)
    }

    /// Converts the plain numbers ahead, without consuming them or waiting, and counts them.
    pub(crate) fn scan(&self, scanner: &mut Scanner, range: &RangeInclusive<u64>) -> usize {
        scanner.scan(&self.buffer[..self.end], self.start, range)
    }

    /// Consumes the first `count` numbers of the last scan.
    pub(crate) fn take_scanned<'a>(&mut self, scanner: &'a Scanner, count: usize) -> &'a [u64] {
        let (bytes, newlines) = scanner.extent(self.unread(), count);
        self.start += bytes;
        self.line += newlines as u64;
        &scanner.values()[..count]
    }

    /// The bytes that are buffered and not yet consumed.
    #[inline]
    pub(crate) fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The bytes up to the next blank, or the first `limit` of them.
    pub(crate) fn gather_field(&mut self, limit: usize) -> Result<Vec<u8>> {
        self.gather(limit, is_blank)
    }

    #[cold]
    fn gathered_int<T: Integer>(&mut self, name: &str, range: impl RangeBounds<T>) -> Result<T> {
        let field = self.gather_field(LONGEST_NUMBER + 1)?;
        let text = String::from_utf8_lossy(&field);
        let value = parse_integer(&text, &range).filter(|_| field.len() <= LONGEST_NUMBER);
        value.ok_or_else(|| self.fault(name, an_integer_in(&range), &text))
    }

    fn text_until(&mut self, name: &str, stop: fn(u8) -> bool) -> Result<String> {
        self.has_more()?;
        let field = self.gather(LONGEST_TEXT + 1, stop)?;
        let text = String::from_utf8_lossy(&field);
        let clean = text.as_bytes() == &field[..] && !field.contains(&0);
        match field.len() {
            1..=LONGEST_TEXT if clean => Ok(text.into_owned()),
            _ => Err(self.fault(name, "UTF-8 text of at most 64 MiB", &text)),
        }
    }

    /// Consumes the bytes that are `blank`, and gives the one after them.
    #[inline]
    fn skip_blanks(&mut self, blank: impl Fn(u8) -> bool) -> Result<Option<u8>> {
        while let Some(byte) = self.peek()? {
            if !blank(byte) {
                return Ok(Some(byte));
            }
            self.line += (byte == b'\n') as u64;
            self.start += 1;
        }
        Ok(None)
    }

    fn gather(&mut self, limit: usize, stop: fn(u8) -> bool) -> Result<Vec<u8>> {
        let mut field = Vec::new();
        while let Some(byte) = self.peek()?.filter(|&byte| !stop(byte) && field.len() < limit) {
            field.push(byte);
            self.start += 1;
        }
        Ok(field)
    }

    #[inline]
    fn peek(&mut self) -> Result<Option<u8>> {
        if self.start == self.end {
            self.refill()?;
        }
        Ok(self.buffer[..self.end].get(self.start).copied())
    }

    #[cold]
    fn refill(&mut self) -> Result {
        // The read may wait for someone who is waiting for our answers.
        self.answers.iter_mut().for_each(Output::flush);
        let mark = if self.end == 0 { BYTE_ORDER_MARK } else { b"" };
        self.end = 0;
        while !self.ended && mark.starts_with(&self.buffer[..self.end]) {
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.ended = true,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    return Err(Error::other(format!("cannot read the input: {}", error)));
                }
            }
        }
        self.start = if self.buffer[..self.end].starts_with(mark) { mark.len() } else { 0 };
        Ok(())
    }
}

/// Steps that stop at a line's end, for the general solvers.
#[cfg(feature = "cli")]
impl Input {
    /// Skips white space within the line, and tells whether a field follows on it.
    #[inline]
    pub(crate) fn line_has_more(&mut self) -> Result<bool> {
        let next = self.skip_blanks(|byte| is_blank(byte) && !ends_line(byte))?;
        Ok(next.map_or(false, |byte| !ends_line(byte)))
    }

    /// Consumes an LF, a CRLF or a lone CR, and tells whether one was next.
    #[inline]
    pub(crate) fn skip_line_end(&mut self) -> Result<bool> {
        let mut found = false;
        for byte in [b'\r', b'\n'] {
            if self.peek()? == Some(byte) {
                self.start += 1;
                found = true;
            }
        }
        self.line += found as u64;
        Ok(found)
    }
}
