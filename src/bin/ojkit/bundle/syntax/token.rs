//! Token trees that remember where they came from.

use std::ops::Range;
use std::rc::Rc;

pub(crate) use proc_macro2::Delimiter;
use proc_macro2::{Spacing, TokenStream, TokenTree};

use super::fragment::Fragment;
use crate::bundle::PackageId;

pub(crate) type FileId = usize;
pub(crate) type Name = Rc<str>;
pub(crate) type Tokens = Rc<[Token]>;

/// Each is a shorter one and one more character. Nothing is joined to a `>`, which may close a
/// list of generics.
#[rustfmt::skip]
const OPERATORS: &[&str] = &[
    ",", ".", ";", ":", "=", "&", "<", ">", "#", "!", "+", "-", "*", "/", "%", "^", "|", "@",
    "$", "?", "~", "'", "::", "->", "=>", "==", "!=", "<=", "&&", "||", "<<", "+=", "-=", "*=", "/=", "%=",
    "^=", "&=", "|=", "<<=", "..", "...", "..=",
];

/// Bytes of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Place {
    pub(crate) file: FileId,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Place {
    pub(crate) fn range(self) -> Range<usize> {
        self.start..self.end
    }

    /// From here to the end of `last`.
    pub(crate) fn to(self, last: Place) -> Place {
        Place { end: last.end, ..self }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    pub(crate) place: Place,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Word(Name),
    /// `r#name`, which is never a keyword.
    RawWord(Name),
    Lifetime(Name),
    Punct(&'static str),
    Literal(Name),
    Group(Delimiter, Tokens),
    /// What a macro took as an `expr`, a `ty` or the like. It is one token to the next macro.
    Fragment(Fragment, Tokens),
    /// A macro's `$crate`.
    OwnCrate(PackageId),
}

impl Token {
    /// Whether it is this keyword, word or operator.
    pub(crate) fn is(&self, text: &str) -> bool {
        match &self.kind {
            Kind::Word(word) => **word == *text,
            Kind::Punct(operator) => *operator == text,
            _ => false,
        }
    }

    pub(crate) fn is_any(&self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.is(text))
    }

    pub(crate) fn name(&self) -> Option<&Name> {
        match &self.kind {
            Kind::Word(name) | Kind::RawWord(name) => Some(name),
            _ => None,
        }
    }

    pub(crate) fn inside(&self, wanted: Delimiter) -> Option<&Tokens> {
        match &self.kind {
            Kind::Group(delimiter, tokens) if *delimiter == wanted => Some(tokens),
            _ => None,
        }
    }

    /// The tokens in any group or fragment.
    pub(crate) fn contents(&self) -> Option<&Tokens> {
        match &self.kind {
            Kind::Group(_, tokens) | Kind::Fragment(_, tokens) => Some(tokens),
            _ => None,
        }
    }

    /// The value of a string literal.
    pub(crate) fn string(&self) -> Option<String> {
        match &self.kind {
            Kind::Literal(text) => Some(syn::parse_str::<syn::LitStr>(text).ok()?.value()),
            Kind::Fragment(_, tokens) if tokens.len() == 1 => tokens[0].string(),
            _ => None,
        }
    }

    /// How many angle brackets it opens, or closes if that is negative.
    pub(crate) fn angles(&self) -> i32 {
        match self.kind {
            Kind::Punct("<") => 1,
            Kind::Punct("<<") => 2,
            Kind::Punct(">") => -1,
            _ => 0,
        }
    }
}

pub(crate) trait TokenSlice {
    /// Whether the token at `at` is `text`.
    fn has(&self, at: usize, text: &str) -> bool;
    /// The parts between commas, without an empty last one.
    fn comma_separated(&self) -> impl Iterator<Item = &[Token]>;
    /// Whether `test` holds from some token on, at any depth.
    fn anywhere(&self, test: &impl Fn(&[Token]) -> bool) -> bool;
}

impl TokenSlice for [Token] {
    fn has(&self, at: usize, text: &str) -> bool {
        self.get(at).is_some_and(|token| token.is(text))
    }

    fn comma_separated(&self) -> impl Iterator<Item = &[Token]> {
        self.split(|token| token.is(",")).filter(|part| !part.is_empty())
    }

    fn anywhere(&self, test: &impl Fn(&[Token]) -> bool) -> bool {
        (0..self.len()).any(|at| {
            test(&self[at..]) || self[at].contents().is_some_and(|inner| inner.anywhere(test))
        })
    }
}

/// `tokens` with each fragment replaced by what it holds.
pub(crate) fn flattened(tokens: &[Token]) -> Vec<Token> {
    let mut flat = Vec::with_capacity(tokens.len());
    for token in tokens {
        match &token.kind {
            Kind::Fragment(_, inner) => flat.extend(flattened(inner)),
            _ => flat.push(token.clone()),
        }
    }
    flat
}

/// The tokens of `text`, or the line where it stops being Rust. A doc comment is a `doc` attribute
/// whose tokens all have the comment's place.
pub(crate) fn lex(file: FileId, text: &str) -> Result<Tokens, usize> {
    let stream = text.parse::<TokenStream>().map_err(|error| error.span().start().line);
    let tokens = stream.map(|stream| convert(file, stream));
    // Otherwise every file's text would be kept, and searched, for its spans.
    proc_macro2::extra::invalidate_current_thread_spans();
    tokens
}

fn convert(file: FileId, stream: TokenStream) -> Tokens {
    let operator = |front: &str, last: char| {
        OPERATORS.iter().copied().find(|known| known.strip_suffix(last) == Some(front))
    };
    let (mut tokens, mut joins) = (Vec::<Token>::new(), None);
    for tree in stream {
        let Range { start, end } = tree.span().byte_range();
        let mut place = Place { file, start, end };
        let mut join = |kind| {
            place.start = tokens.pop().map_or(start, |front| front.place.start);
            kind
        };
        let kind = match (&tree, joins) {
            (TokenTree::Group(group), _) => {
                Kind::Group(group.delimiter(), convert(file, group.stream()))
            }
            (TokenTree::Literal(literal), _) => Kind::Literal(literal.to_string().into()),
            (TokenTree::Ident(word), Some("'")) => join(Kind::Lifetime(word.to_string().into())),
            (TokenTree::Ident(word), _) => {
                let word = word.to_string();
                match word.strip_prefix("r#") {
                    Some(raw) => Kind::RawWord(raw.into()),
                    None => Kind::Word(word.into()),
                }
            }
            (TokenTree::Punct(punct), _) => {
                match joins.and_then(|front| operator(front, punct.as_char())) {
                    Some(longer) => join(Kind::Punct(longer)),
                    None => Kind::Punct(operator("", punct.as_char()).unwrap_or("~")),
                }
            }
        };
        joins = match (&tree, &kind) {
            (TokenTree::Punct(punct), Kind::Punct(text)) if punct.spacing() == Spacing::Joint => {
                Some(*text)
            }
            _ => None,
        };
        tokens.push(Token { kind, place });
    }
    tokens.into()
}
