//! From a line of the bundle back to the file that it was written in.

use crate::bundle::PackageId;
use crate::bundle::index::File;
use crate::bundle::syntax::FileId;

#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub(super) file: FileId,
    pub(super) line: usize,
    /// The indentation that the line has lost.
    pub(super) lost_columns: usize,
}

#[derive(Clone)]
pub(crate) struct SourceMap {
    files: Vec<(String, PackageId)>,
    lines: Vec<Option<Origin>>,
}

impl SourceMap {
    /// What the compiler is told that a bundle is called.
    pub(crate) const FILE: &str = "ojkit-bundle.rs";

    pub(super) fn new(files: &[File], lines: Vec<Option<Origin>>) -> SourceMap {
        SourceMap {
            files: files
                .iter()
                .map(|file| (file.name.replace(char::is_control, "\u{FFFD}"), file.package))
                .collect(),
            lines,
        }
    }

    fn origin(&self, line: usize) -> Option<Origin> {
        *self.lines.get(line.checked_sub(1)?)?
    }

    /// The file and line that a line of the bundle is from.
    pub(in crate::bundle) fn source(&self, line: usize) -> Option<(FileId, usize)> {
        self.origin(line).map(|origin| (origin.file, origin.line))
    }

    /// The crate that a line of the bundle is from.
    pub(crate) fn package(&self, line: usize) -> Option<PackageId> {
        Some(self.files[self.origin(line)?.file].1)
    }

    /// The file and line that a line of the bundle was written at.
    pub(crate) fn place(&self, line: usize) -> String {
        self.relocate(&format!("{}:{line}", SourceMap::FILE))
    }

    /// `text` with each place in the bundle, such as a panic's, turned into the author's own.
    pub(crate) fn relocate(&self, text: &str) -> String {
        let mut parts = text.split(SourceMap::FILE);
        let mut result = parts.next().unwrap_or_default().to_string();
        for part in parts {
            let place =
                number_after_colon(part).and_then(|(line, rest)| Some((self.origin(line)?, rest)));
            result += &match place {
                None => format!("{}{part}", SourceMap::FILE),
                Some((Origin { file, line, lost_columns }, rest)) => {
                    let name = &self.files[file].0;
                    match number_after_colon(rest) {
                        Some((column, rest)) => {
                            format!("{name}:{line}:{}{rest}", column + lost_columns)
                        }
                        None => format!("{name}:{line}{rest}"),
                    }
                }
            };
        }
        result
    }

    /// The same for a compiler's message, which also has line numbers in its margin.
    pub(crate) fn relocate_diagnostic(&self, text: &str) -> String {
        let renumber = |line: &str| {
            let (margin, _) = line.split_once(['|', '+', '-', '~'])?;
            let origin = self.origin(margin.trim().parse().ok()?)?;
            Some(format!("{:>1$} {2}", origin.line, margin.len() - 1, &line[margin.len()..]))
        };
        let lines = text.lines().map(|line| renumber(line).unwrap_or_else(|| self.relocate(line)));
        lines.map(|line| line + "\n").collect()
    }
}

fn number_after_colon(text: &str) -> Option<(usize, &str)> {
    let text = text.strip_prefix(':')?;
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
