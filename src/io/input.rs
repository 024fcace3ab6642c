//! Reading.
//!
//! A number that lies whole in the buffer is converted in place. Anything else (a number cut by
//! the end of a chunk, a very long one, a fault) is first gathered byte by byte, so the result
//! never depends on how the input was cut into reads.

use std::fmt::Display;
use std::io::{ErrorKind, Read};
use std::ops::{Bound, RangeBounds};

use super::{Error, Integer, Output, Result};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
const LONGEST_NUMBER: usize = 64;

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
    pub(super) buffer: Vec<u8>,
    pub(crate) start: usize,
    pub(super) end: usize,
    pub(crate) line: u64,
    ended: bool,
    pub(super) answers: Option<Output>,
}

/// White space, or the Ctrl-Z that ends a DOS file.
#[inline]
pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1A)
}

impl Input {
    /// Reads from `source`.
    pub fn new(source: impl Read + 'static) -> Input {
        let (source, buffer) = (Box::new(source), vec![0; 1 << 16]);
        Input { source, buffer, start: 0, end: 0, line: 1, ended: false, answers: None }
    }

    /// The next field, which must be an integer in `range`.
    ///
    /// It is up to 64 characters: digits, after a minus sign if the type is signed. An error names
    /// the line and `name`. Give the type by the range, as in `0u64..`, or by the variable: before
    /// rustc 1.63, `int::<u64>` does not compile.
    #[inline]
    pub fn int<T: Integer>(&mut self, name: &str, range: impl RangeBounds<T>) -> Result<T> {
        self.has_more()?;
        let text = &self.buffer[self.start..self.end];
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

    #[cold]
    fn gathered_int<T: Integer>(&mut self, name: &str, range: impl RangeBounds<T>) -> Result<T> {
        let field = self.gather(LONGEST_NUMBER + 1, is_blank)?;
        let text = String::from_utf8_lossy(&field);
        let plain = field.len() <= LONGEST_NUMBER && !text.starts_with('+');
        let value = text.parse().ok().filter(|value| plain && range.contains(value));
        value.ok_or_else(|| {
            let describe = |bound: Bound<&T>, limit: T, strictly: &str| match bound {
                Bound::Included(value) => value.to_string(),
                Bound::Excluded(value) => format!("{} {}", strictly, value),
                Bound::Unbounded => limit.to_string(),
            };
            let low = describe(range.start_bound(), T::LIMITS.0, "above");
            let high = describe(range.end_bound(), T::LIMITS.1, "below");
            self.fault(name, format!("an integer from {} to {}", low, high), &text)
        })
    }

    /// Skips white space, and tells whether a field follows.
    #[inline]
    pub fn has_more(&mut self) -> Result<bool> {
        while let Some(byte) = self.peek()? {
            if !is_blank(byte) {
                return Ok(true);
            }
            self.line += (byte == b'\n') as u64;
            self.start += 1;
        }
        Ok(false)
    }

    /// An error about field `name` on the current line.
    ///
    /// `found` is quoted, shortened and escaped; an empty one stands for the end of the input.
    pub fn fault(&self, name: &str, expected: impl Display, found: &str) -> Error {
        let found = match found {
            "" => "the end of the input".to_string(),
            _ if found.contains('\0') => "NUL bytes, as in UTF-16: save it as UTF-8".to_string(),
            _ => format!("{:?}", found.chars().take(70).collect::<String>()),
        };
        Error(format!("line {}: {}: expected {}, found {}", self.line, name, expected, found))
    }

    pub(crate) fn gather(&mut self, limit: usize, stop: fn(u8) -> bool) -> Result<Vec<u8>> {
        let mut field = Vec::new();
        while let Some(byte) = self.peek()?.filter(|&byte| !stop(byte) && field.len() < limit) {
            field.push(byte);
            self.start += 1;
        }
        Ok(field)
    }

    #[inline]
    pub(crate) fn peek(&mut self) -> Result<Option<u8>> {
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
                Err(error) => return Err(Error(format!("cannot read the input: {}", error))),
            }
        }
        self.start = if self.buffer[..self.end].starts_with(mark) { mark.len() } else { 0 };
        Ok(())
    }
}
