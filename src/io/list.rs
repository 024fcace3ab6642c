use super::{Output, Print};

impl Output {
    /// Writes `values` on one line, with single spaces between.
    pub fn list<T: Print>(&mut self, values: impl IntoIterator<Item = T>) {
        for (index, value) in values.into_iter().enumerate() {
            self.append(|text| {
                if index > 0 {
                    text.push(b' ');
                }
                value.print(text);
            });
        }
        self.line("");
    }
}
