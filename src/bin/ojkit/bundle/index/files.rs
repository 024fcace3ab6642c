//! Reading source files, and writing tokens out as one.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::Index;
use crate::bundle::syntax::{Delimiter, FileId, Kind, Place, Token, Tokens, lex};
use crate::bundle::{Origin, PackageId};

pub(crate) struct File {
    pub(crate) path: PathBuf,
    /// What messages call it.
    pub(crate) name: String,
    pub(crate) package: PackageId,
    pub(crate) text: String,
    pub(crate) tokens: Tokens,
    /// For a macro's expansion: the line of the call, which stands for all its lines.
    pub(crate) call_line: Option<usize>,
    line_starts: Vec<usize>,
}

impl File {
    /// The line that `offset` is on, from 1.
    pub(crate) fn line(&self, offset: usize) -> usize {
        self.call_line.unwrap_or_else(|| self.line_starts.partition_point(|&start| start <= offset))
    }

    /// The offset of a line and a character in it, both from 1.
    pub(crate) fn offset(&self, (line, column): (usize, usize)) -> Option<usize> {
        let start = *self.line_starts.get(line.checked_sub(1)?)?;
        let before = self.text[start..].chars().take(column.checked_sub(1)?);
        Some(start + before.map(char::len_utf8).sum::<usize>())
    }
}

impl Index<'_> {
    /// `message`, after the file and line of `place`.
    pub(crate) fn fault(&self, place: Place, message: impl std::fmt::Display) -> String {
        let file = &self.files[place.file];
        format!("{}:{}: {message}", file.name, file.line(place.start))
    }

    /// Reads the file that the code at `place` asks for.
    pub(crate) fn read_file(
        &mut self,
        package: PackageId,
        path: &Path,
        place: Place,
    ) -> Result<FileId, String> {
        let text = self.read_text(package, path).map_err(|error| self.fault(place, error))?;
        self.add_file(package, path, &text, None)
    }

    pub(crate) fn read_bytes(&self, package: PackageId, path: &Path) -> Result<Vec<u8>, String> {
        let bytes = self.graph.packages[package].read(path);
        bytes.map_err(|error| format!("cannot read {}: {error}", path.display()))
    }

    pub(crate) fn read_text(&self, package: PackageId, path: &Path) -> Result<String, String> {
        String::from_utf8(self.read_bytes(package, path)?)
            .map_err(|_| format!("{} is not UTF-8; save it as that", path.display()))
    }

    pub(super) fn add_file(
        &mut self,
        package: PackageId,
        path: &Path,
        text: &str,
        call_line: Option<usize>,
    ) -> Result<FileId, String> {
        let mut text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
        if text.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('[')) {
            text.insert_str(0, "// ");
        }
        let (id, source) = (self.files.len(), &self.graph.packages[package]);
        let name = match source.origin {
            Origin::Embedded(_) => format!("ojkit/{}", path.display()),
            _ => path.display().to_string(),
        };
        let tokens = if call_line.is_some() { lex(id, &text) } else { lex_once(id, path, &text) };
        let tokens = tokens.map_err(|line| {
            let line = call_line.unwrap_or(line);
            format!("{name}:{line}: a bracket, a quotation mark or a comment here has no partner, or a character is not Rust's")
        })?;
        let ends = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = std::iter::once(0).chain(ends).collect();
        self.files.push(File {
            path: path.into(),
            name,
            package,
            text,
            tokens,
            call_line,
            line_starts,
        });
        Ok(id)
    }

    /// `tokens` as code of `package`, laid out as they were where they still follow each other.
    pub(crate) fn print(&self, tokens: &[Token], package: PackageId) -> String {
        let (mut text, mut last) = (String::new(), None::<&Token>);
        for token in tokens {
            if let Some(last) = last {
                let source = &self.files[token.place.file].text;
                let gap = source.get(last.place.end..token.place.start);
                let gap =
                    gap.filter(|gap| last.place.file == token.place.file && gap.trim().is_empty());
                let ends_item = last.is(";") || last.inside(Delimiter::Brace).is_some();
                text += gap.unwrap_or(if ends_item { "\n" } else { " " });
            }
            let written = match &token.kind {
                Kind::Word(word) | Kind::Literal(word) => word.to_string(),
                Kind::RawWord(word) => format!("r#{word}"),
                Kind::Lifetime(name) => format!("'{name}"),
                Kind::Punct(operator) => operator.to_string(),
                Kind::OwnCrate(owner) if *owner == package => "crate".to_string(),
                Kind::OwnCrate(owner) => {
                    let mut known = self.graph.packages[package].dependencies.iter();
                    let name = known.find(|(_, id)| *id == owner).map(|(name, _)| name);
                    format!("::{}", name.unwrap_or(&self.graph.packages[*owner].crate_name))
                }
                Kind::Fragment(fragment, inner) if fragment.is_expression() && inner.len() > 1 => {
                    format!("({})", self.print(inner, package))
                }
                Kind::Fragment(_, inner) => self.print(inner, package),
                Kind::Group(Delimiter::Brace, inner) => {
                    format!("{{ {} }}", self.print(inner, package))
                }
                Kind::Group(Delimiter::Bracket, inner) => {
                    format!("[{}]", self.print(inner, package))
                }
                Kind::Group(_, inner) => format!("({})", self.print(inner, package)),
            };
            text += &written;
            last = Some(token);
        }
        text
    }
}

/// Fitting a bundle reads each file again for every switch, and half of that time would be lexing.
fn lex_once(id: FileId, path: &Path, text: &str) -> Result<Tokens, usize> {
    thread_local!(static KNOWN: RefCell<FxHashMap<PathBuf, (String, Tokens)>> = RefCell::default());
    KNOWN.with_borrow_mut(|known| match known.get(path).filter(|(old, _)| old == text) {
        Some((_, tokens)) => Ok(in_file(id, tokens)),
        None => lex(id, text)
            .inspect(|tokens| _ = known.insert(path.into(), (text.into(), tokens.clone()))),
    })
}

fn in_file(file: FileId, tokens: &Tokens) -> Tokens {
    if tokens.first().is_none_or(|first| first.place.file == file) {
        return tokens.clone();
    }
    let moved = |token: &Token| Token {
        kind: match &token.kind {
            Kind::Group(delimiter, inner) => Kind::Group(*delimiter, in_file(file, inner)),
            kind => kind.clone(),
        },
        place: Place { file, ..token.place },
    };
    tokens.iter().map(moved).collect()
}
