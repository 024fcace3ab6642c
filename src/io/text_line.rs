use super::{Input, Result};

impl Input {
    /// The text from the next field to the end of its line.
    ///
    /// Blank lines before it are skipped and white space after it is dropped. It must be UTF-8,
    /// and at most 64 MiB.
    pub fn text_line(&mut self, name: &str) -> Result<String> {
        let line = self.text_until(name, |byte| matches!(byte, b'\n' | b'\r' | 0x1A))?;
        Ok(line.trim_end().to_string())
    }
}
