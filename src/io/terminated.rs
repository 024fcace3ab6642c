use super::{Input, Result};

impl Input {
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
}
