use super::input::is_blank;
use super::{Input, Result};

const LONGEST_TEXT: usize = 1 << 26;

impl Input {
    /// The next field, as text.
    ///
    /// It must be UTF-8, and at most 64 MiB.
    pub fn word(&mut self, name: &str) -> Result<String> {
        self.text_until(name, is_blank)
    }

    pub(super) fn text_until(&mut self, name: &str, stop: fn(u8) -> bool) -> Result<String> {
        self.has_more()?;
        let field = self.gather(LONGEST_TEXT + 1, stop)?;
        let text = String::from_utf8_lossy(&field);
        let clean = text.as_bytes() == &field[..] && !field.contains(&0);
        match field.len() {
            1..=LONGEST_TEXT if clean => Ok(text.into_owned()),
            _ => Err(self.fault(name, "UTF-8 text of at most 64 MiB", &text)),
        }
    }
}
