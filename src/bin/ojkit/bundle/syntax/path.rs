//! Paths such as `a::b::c`, up to the first generic argument.

use super::{Kind, Place, Token, TokenSlice};

/// The keywords of every edition that cannot start a path. `dyn` is a name only in old code.
const KEYWORDS: [&str; 32] = [
    "as", "break", "const", "continue", "dyn", "else", "enum", "extern", "false", "fn", "for",
    "if", "impl", "in", "let", "loop", "match", "mod", "move", "mut", "pub", "ref", "return",
    "static", "struct", "trait", "true", "type", "unsafe", "use", "where", "while",
];

#[derive(Clone, Debug, Default)]
pub(crate) struct Path {
    /// The `::` in front, if there is one.
    pub(crate) colons: Option<Place>,
    /// Words. The first may be `$crate`.
    pub(crate) segments: Vec<Token>,
}

impl Path {
    /// The path that `tokens` start with, and how many of them it takes.
    pub(crate) fn parse(tokens: &[Token]) -> Option<(Path, usize)> {
        let is_segment = |token: &&Token| match &token.kind {
            Kind::Word(word) => !KEYWORDS.contains(&&**word),
            kind => matches!(kind, Kind::RawWord(_) | Kind::OwnCrate(_)),
        };
        let colons = tokens.has(0, "::").then(|| tokens[0].place);
        let mut length = usize::from(colons.is_some()) + 1;
        let mut segments = vec![tokens.get(length - 1).filter(is_segment)?.clone()];
        while tokens.has(length, "::")
            && let Some(next) = tokens.get(length + 1).filter(is_segment)
        {
            segments.push(next.clone());
            length += 2;
        }
        Some((Path { colons, segments }, length))
    }

    pub(crate) fn of(word: Token) -> Path {
        Path { colons: None, segments: vec![word] }
    }

    /// Its only segment, if it is a bare word.
    pub(crate) fn word(&self) -> Option<&Token> {
        self.segments.first().filter(|_| self.segments.len() == 1 && self.colons.is_none())
    }

    /// The name of the built-in macro that it may stand for: `include` for `std::include`.
    pub(crate) fn built_in_name(&self) -> Option<&str> {
        match &self.segments[..] {
            [only] => only.name().map(|name| &**name),
            [root, last] if root.is_any(&["std", "core"]) => last.name().map(|name| &**name),
            _ => None,
        }
    }

    /// The first `count` segments, for a message.
    pub(crate) fn text(&self, count: usize) -> String {
        let names = self.segments.iter().take(count).map(|segment| segment.name());
        names.map(|name| name.map_or("$crate", |name| name)).collect::<Vec<_>>().join("::")
    }
}
