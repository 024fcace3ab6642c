//! Expanding `macro_rules!`, to learn what a call defines and mentions.
//!
//! Given `($($t:ty),*) => { $(impl Zero for $t {})* }`, the call `zero!(u8, u16)` binds `t` to a
//! list of two, and the template is written out once for each. The bundle holds the macro and the
//! call as they were written, never this expansion, so hygiene does not matter here.

use super::fragment::Fragment;
use super::{Delimiter, Kind, Name, Token, TokenSlice};
use crate::bundle::PackageId;

/// A macro's patterns and templates.
pub(crate) struct Rules(Vec<(Vec<Piece>, Vec<Piece>)>);

enum Piece {
    Token(Token),
    Group(Token, Delimiter, Vec<Piece>),
    /// `$name`, with its fragment in a pattern.
    Variable {
        written: [Token; 2],
        name: Name,
        fragment: Option<Fragment>,
    },
    /// `$( pieces ) separator operator`
    Repeat {
        pieces: Vec<Piece>,
        separator: Option<Token>,
        operator: &'static str,
    },
}

#[derive(Clone)]
enum Binding {
    One(Vec<Token>),
    Many(Vec<Binding>),
}

type Bindings = Vec<(Name, Binding)>;

/// How a definition is read.
#[derive(Clone, Copy)]
struct Reader {
    package: PackageId,
    edition: u32,
    is_pattern: bool,
    local_inner_macros: bool,
}

impl Rules {
    /// Reads the body of a macro that `package` defines.
    pub(crate) fn parse(
        body: &[Token],
        package: PackageId,
        edition: u32,
        local_inner_macros: bool,
    ) -> Rules {
        let pattern = Reader { package, edition, is_pattern: true, local_inner_macros: false };
        let template = Reader { is_pattern: false, local_inner_macros, ..pattern };
        let groups: Vec<_> = body.iter().filter_map(Token::contents).collect();
        let rules = groups.chunks_exact(2);
        Rules(rules.map(|rule| (pattern.pieces(rule[0]), template.pieces(rule[1]))).collect())
    }

    /// What a call comes to, if a rule takes its `arguments`.
    pub(crate) fn expand(&self, arguments: &[Token]) -> Option<Vec<Token>> {
        self.0.iter().find_map(|(pattern, template)| {
            let mut bindings = Vec::new();
            (take(pattern, arguments, &mut bindings)? == arguments.len()).then(|| {
                let bound: Vec<_> = bindings.iter().map(|(name, value)| (name, value)).collect();
                write(template, &bound)
            })
        })
    }

    /// Every template once, with nothing filled in: all that the macro itself may mention.
    pub(crate) fn templates(&self) -> Vec<Token> {
        self.0.iter().flat_map(|(_, template)| write(template, &[])).collect()
    }
}

impl Reader {
    fn pieces(self, mut tokens: &[Token]) -> Vec<Piece> {
        let mut pieces = Vec::new();
        while let Some(token) = tokens.first() {
            let is_call = token.name().is_some()
                && tokens.has(1, "!")
                && tokens.get(2).is_some_and(|group| group.contents().is_some())
                && !token.is_any(&["if", "while", "match", "return", "in"]);
            let is_qualified = matches!(pieces.last(), Some(Piece::Token(last)) if last.is("::"));
            if self.local_inner_macros && is_call && !is_qualified {
                let kinds = [Kind::OwnCrate(self.package), Kind::Punct("::")];
                pieces.extend(kinds.map(|kind| Piece::Token(Token { kind, place: token.place })));
            }
            let (piece, length) = self.after_dollar(tokens).unwrap_or_else(|| match &token.kind {
                Kind::Group(delimiter, inner) => {
                    (Piece::Group(token.clone(), *delimiter, self.pieces(inner)), 1)
                }
                _ => (Piece::Token(token.clone()), 1),
            });
            pieces.push(piece);
            tokens = &tokens[length..];
        }
        pieces
    }

    /// The piece that a `$` starts, and how many tokens it takes.
    fn after_dollar(self, tokens: &[Token]) -> Option<(Piece, usize)> {
        let next = tokens.get(1).filter(|_| tokens.has(0, "$"))?;
        if let Some(inner) = next.inside(Delimiter::Parenthesis) {
            let operator = |at| ["*", "+", "?"].into_iter().find(|known| tokens.has(at, known));
            let (separator, operator, length) = match operator(2) {
                Some(operator) => (None, operator, 3),
                None => (tokens.get(2).cloned(), operator(3)?, 4),
            };
            return Some((
                Piece::Repeat { pieces: self.pieces(inner), separator, operator },
                length,
            ));
        } else if next.is("crate") {
            return Some((Piece::Token(Token { kind: Kind::OwnCrate(self.package), ..*next }), 2));
        }
        let (written, name) = ([tokens[0].clone(), next.clone()], next.name()?.clone());
        if !self.is_pattern {
            return Some((Piece::Variable { written, name, fragment: None }, 2));
        }
        let fragment = Some(Fragment::named(tokens.get(3)?.name()?, self.edition)?);
        Some((Piece::Variable { written, name, fragment }, 4))
    }
}

/// Matches `pattern` against the start of `tokens`, and tells how many it took.
fn take(pattern: &[Piece], tokens: &[Token], bindings: &mut Bindings) -> Option<usize> {
    let mut at = 0;
    for piece in pattern {
        let rest = &tokens[at..];
        at += match piece {
            Piece::Token(wanted) => is_same(wanted, rest.first()?).then_some(1)?,
            Piece::Group(_, delimiter, pieces) => {
                let inner = rest.first()?.inside(*delimiter)?;
                (take(pieces, inner, bindings)? == inner.len()).then_some(1)?
            }
            Piece::Variable { written, name, fragment } => {
                let fragment = (*fragment)?;
                let taken = &rest[..fragment.length(rest)?];
                let place = taken.first().unwrap_or(&written[1]).place;
                let value = match fragment.is_transparent() {
                    true => taken.to_vec(),
                    false => vec![Token { kind: Kind::Fragment(fragment, taken.into()), place }],
                };
                bindings.push((name.clone(), Binding::One(value)));
                taken.len()
            }
            Piece::Repeat { pieces, separator, operator } => {
                let most = if *operator == "?" { 1 } else { usize::MAX };
                let (rounds, length) = take_rounds(pieces, separator.as_ref(), most, rest);
                if *operator == "+" && rounds.is_empty() {
                    return None;
                }
                let names = variables(pieces);
                let mut lists = vec![Vec::new(); names.len()];
                for round in rounds {
                    lists.iter_mut().zip(round).for_each(|(list, (_, value))| list.push(value));
                }
                bindings
                    .extend(names.into_iter().cloned().zip(lists.into_iter().map(Binding::Many)));
                length
            }
        };
    }
    Some(at)
}

/// As many rounds as match, and how many tokens they take.
fn take_rounds(
    pieces: &[Piece],
    separator: Option<&Token>,
    most: usize,
    tokens: &[Token],
) -> (Vec<Bindings>, usize) {
    let (mut rounds, mut at) = (Vec::new(), 0);
    while at < tokens.len() && rounds.len() < most {
        let separator = separator.filter(|_| !rounds.is_empty());
        if separator.is_some_and(|separator| !is_same(separator, &tokens[at])) {
            break;
        }
        let (start, mut round) = (at + usize::from(separator.is_some()), Vec::new());
        match take(pieces, &tokens[start..], &mut round) {
            Some(length) if start + length > at => at = start + length,
            _ => break,
        }
        rounds.push(round);
    }
    (rounds, at)
}

fn is_same(wanted: &Token, found: &Token) -> bool {
    match (&wanted.kind, &found.kind) {
        (Kind::Punct(wanted), Kind::Punct(found)) => wanted == found,
        (Kind::Word(wanted), Kind::Word(found))
        | (Kind::RawWord(wanted), Kind::RawWord(found))
        | (Kind::Lifetime(wanted), Kind::Lifetime(found))
        | (Kind::Literal(wanted), Kind::Literal(found)) => wanted == found,
        _ => false,
    }
}

/// The variables in `pieces`, in the order that matching binds them.
fn variables(pieces: &[Piece]) -> Vec<&Name> {
    let mut names = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Token(_) => {}
            Piece::Variable { name, .. } => names.push(name),
            Piece::Group(_, _, pieces) | Piece::Repeat { pieces, .. } => {
                names.extend(variables(pieces))
            }
        }
    }
    names
}

/// Fills in `template`. An unbound variable stays: it belongs to a macro that this one defines.
fn write(template: &[Piece], bindings: &[(&Name, &Binding)]) -> Vec<Token> {
    let mut tokens = Vec::new();
    for piece in template {
        match piece {
            Piece::Token(token) => tokens.push(token.clone()),
            Piece::Group(token, delimiter, pieces) => {
                let kind = Kind::Group(*delimiter, write(pieces, bindings).into());
                tokens.push(Token { kind, place: token.place });
            }
            Piece::Variable { written, name, .. } => {
                match bindings.iter().find(|(bound, _)| *bound == name) {
                    Some((_, Binding::One(value))) => tokens.extend_from_slice(value),
                    _ => tokens.extend_from_slice(written),
                }
            }
            Piece::Repeat { pieces, separator, .. } => {
                let names = variables(pieces);
                let used = || bindings.iter().filter(|(name, _)| names.contains(name));
                let lengths = used().filter_map(|(_, binding)| match binding {
                    Binding::Many(list) => Some(list.len()),
                    Binding::One(_) => None,
                });
                for round in 0..lengths.min().unwrap_or(1) {
                    let narrowed = used().map(|&(name, binding)| match binding {
                        Binding::Many(list) => (name, &list[round]),
                        one => (name, one),
                    });
                    tokens.extend(separator.clone().filter(|_| round > 0));
                    tokens.extend(write(pieces, &narrowed.collect::<Vec<_>>()));
                }
            }
        }
    }
    tokens
}
