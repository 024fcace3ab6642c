//! Reading by lines, where a judge binary reads by fields.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::io::{Error, Input, Result, Scanner};

const CTRL_Z: u8 = 0x1A;
const LONGEST_WORD: usize = 1 << 16;

/// The fields of the current line.
pub struct Query<'a> {
    input: &'a mut Input,
    scanner: Option<Scanner>,
    lines_begun: u64,
    fields_read: u32,
    last_field: &'static str,
}

impl<'a> Query<'a> {
    pub(super) fn new(input: &'a mut Input) -> Self {
        Query { input, scanner: None, lines_begun: 0, fields_read: 0, last_field: "" }
    }

    /// Moves to the next line that is not empty, and tells whether there is one.
    #[inline]
    pub fn next_line(&mut self) -> Result<bool> {
        let mut after_return = false;
        while !self.has_field()? {
            let Some(byte) = self.input.peek()? else { return Ok(false) };
            self.input.start += 1;
            if byte == CTRL_Z {
                return self.expect_no_more();
            }
            // A line ends with LF, CRLF or a lone CR.
            self.input.line += u64::from(byte == b'\r' || !after_return);
            after_return = byte == b'\r';
        }
        self.lines_begun += 1;
        self.fields_read = 0;
        Ok(true)
    }

    #[cold]
    fn expect_no_more(&mut self) -> Result<bool> {
        let fault = self.refuse("Ctrl-Z", "the end of the input after it", "more text");
        if self.input.has_more()? { Err(fault) } else { Ok(false) }
    }

    /// Tells whether the line has another field.
    #[inline]
    pub fn has_field(&mut self) -> Result<bool> {
        loop {
            match self.input.peek()? {
                Some(b' ' | b'\t' | 0x0B | 0x0C) => self.input.start += 1,
                Some(b'\n' | b'\r' | CTRL_Z) | None => return Ok(false),
                Some(_) => return Ok(true),
            }
        }
    }

    /// The next field, as an integer in `range`.
    #[inline]
    pub fn int(&mut self, name: &'static str, range: RangeInclusive<u64>) -> Result<u64> {
        if !self.has_field()? {
            return Err(self.missing(name, integer_in(&range)));
        }
        let value = self.input.int(name, range).map_err(|error| self.with_advice(error));
        (self.fields_read, self.last_field) = (self.fields_read + 1, name);
        value
    }

    /// The next field, as text.
    pub fn word(&mut self, name: &'static str) -> Result<String> {
        self.has_field()?;
        let word = self
            .input
            .gather(LONGEST_WORD + 1, |byte| byte.is_ascii_whitespace() || byte == CTRL_Z)?;
        (self.fields_read, self.last_field) = (self.fields_read + 1, name);
        if word.len() > LONGEST_WORD {
            return Err(self.refuse(
                name,
                format!("a word within the limit of {LONGEST_WORD} bytes"),
                "more",
            ));
        }
        Ok(String::from_utf8_lossy(&word).into_owned())
    }

    /// Reads a field that was taken as a word. `None` is a missing one.
    pub fn parse(
        &self,
        name: &str,
        word: Option<&str>,
        range: RangeInclusive<i128>,
    ) -> Result<i128> {
        let word = word.ok_or_else(|| self.missing(name, integer_in(&range)))?;
        let signed = word.starts_with('+') || (word.starts_with('-') && *range.start() >= 0);
        let value = word.parse().ok().filter(|value| !signed && range.contains(value));
        value.ok_or_else(|| self.unexpected(name, integer_in(&range), word))
    }

    /// Checks that the line holds no more.
    #[inline]
    pub fn end(&mut self) -> Result {
        if !self.has_field()? {
            return Ok(());
        }
        let name = format!("after {}", self.last_field);
        let extra = self.word("extra field")?;
        Err(self.unexpected(&name, "the end of the line", &extra))
    }

    /// Takes the lines ahead that are plainly two `wanted` numbers, if there are any, all at once.
    #[inline]
    pub fn pairs(&mut self, wanted: impl Fn(u64, u64) -> bool) -> &[u64] {
        // A single query should not pay for the scanner's buffers.
        if self.lines_begun < 16 {
            return &[];
        }
        self.scanner.get_or_insert_with(Scanner::new).take_pair_lines(self.input, wanted)
    }

    /// An error for a field whose text is wrong.
    pub fn unexpected(&self, name: &str, expected: impl Display, found: &str) -> Error {
        self.with_advice(self.input.fault(name, expected, found))
    }

    /// An error for a query that is well formed and cannot be answered.
    pub fn refuse(&self, name: &str, expected: impl Display, found: impl Display) -> Error {
        Error(format!("line {}: {name}: expected {expected}, found {found}", self.input.line))
    }

    #[cold]
    fn missing(&self, name: &str, expected: String) -> Error {
        let mut error = self.refuse(name, expected, "the end of the line");
        if (self.lines_begun, self.fields_read) == (1, 1) {
            error.0 += " (a line holds one whole query; if this one counts the queries, remove it)";
        }
        error
    }

    /// Adds what to do about the usual causes of a bad field.
    #[cold]
    fn with_advice(&self, mut error: Error) -> Error {
        let found = error.0.split_once(", found \"").map_or("", |(_, found)| found);
        let numeric = found.starts_with(|first: char| first.is_ascii_digit());
        let advice = if found.contains([',', ';']) {
            "separate fields with spaces, and write numbers without commas"
        } else if found.contains("\\u{") {
            "it holds an invisible character; retype it with plain spaces"
        } else if numeric && found.contains(['.', 'e', 'E', '^', '_', '\'']) {
            "write whole numbers out in plain digits"
        } else if found.starts_with("\\\"") {
            "remove the quotation marks"
        } else if self.lines_begun == 1
            && found.starts_with(|first: char| first.is_alphabetic() || first == '#')
        {
            "if this line is a heading or a comment, remove it"
        } else {
            return error;
        };
        error.0 += &format!(" ({advice})");
        error
    }
}

fn integer_in<T: Display>(range: &RangeInclusive<T>) -> String {
    format!("an integer from {} to {}", range.start(), range.end())
}
