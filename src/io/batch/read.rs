use std::ops::RangeInclusive;

use super::scan::Scanner;
use crate::io::{Input, Result};

impl Input {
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
            let rows = ((scanner.scan(self, &range) / N) as u64).min(count);
            if rows > 0 {
                visit(scanner.take(self, rows as usize * N));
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
}
