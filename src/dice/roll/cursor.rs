//! The words of dice notation: numbers, comparisons and modifiers.

use std::ops::RangeInclusive;

use super::Roll;
use super::fault::{Cause, RollError};
use super::term::Modifier;

pub(super) type Result<T> = std::result::Result<T, RollError>;

/// The values that stand in some relation to a number.
pub(super) type Relation = fn(i64) -> RangeInclusive<i64>;

pub(super) struct Cursor<'a> {
    text: &'a str,
    pub(super) at: usize,
    pub(super) saw_bare_explosion: bool,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Cursor { text, at: 0, saw_bare_explosion: false }
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Takes `word` if it is next, in either case.
    pub(super) fn take(&mut self, word: &str) -> bool {
        let found =
            self.rest().get(..word.len()).map_or(false, |next| next.eq_ignore_ascii_case(word));
        self.at += if found { word.len() } else { 0 };
        found
    }

    pub(super) fn skip_spaces(&mut self) {
        self.at += self.rest().bytes().take_while(u8::is_ascii_whitespace).count();
    }

    /// Whether a sign, if one is next, is a minus. Books print that as U+2212 or an en dash.
    pub(super) fn sign(&mut self) -> Option<bool> {
        let signs = ["+", "-", "\u{2212}", "\u{2013}"];
        signs.iter().position(|sign| self.take(sign)).map(|index| index > 0)
    }

    /// A number too long for 63 bits is past every limit, so it may stand as 2^62.
    pub(super) fn number(&mut self) -> Option<u64> {
        let digits = &self.rest()[..self.rest().bytes().take_while(u8::is_ascii_digit).count()];
        self.at += digits.len();
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(u64::MAX).min(1 << 62))
    }

    pub(super) fn relation(&mut self) -> Option<Relation> {
        let relations: [(&[&str], Relation); 5] = [
            (&["<=", "\u{2264}"], |number| i64::MIN..=number),
            (&[">=", "\u{2265}"], |number| number..=i64::MAX),
            (&["<"], |number| i64::MIN..=number - 1),
            (&[">"], |number| number + 1..=i64::MAX),
            (&["==", "="], |number| number..=number),
        ];
        let found = relations.iter().find(|(forms, _)| forms.iter().any(|form| self.take(form)));
        found.map(|&(_, relation)| relation)
    }

    /// The next modifier, if there is one. Only `signed` faces may be compared with a negative.
    pub(super) fn modifier(&mut self, signed: bool) -> Result<Option<Modifier>> {
        let start = self.at;
        let names = ["kh", "kl", "dh", "dl", "ro", "r", "cs", "!"];
        let name = match names.iter().find(|name| self.take(name)) {
            Some(&name) => name,
            None => return Ok(None),
        };
        Ok(Some(match name {
            "r" => Modifier::Reroll(self.faces(signed)?),
            "ro" => Modifier::RerollOnce(self.faces(signed)?),
            "cs" => Modifier::Count(self.faces(signed)?),
            "!" => Modifier::Explode { depth: self.depth(start)? },
            _ => {
                let (highest, count) = (name.ends_with('h'), self.count().unwrap_or(1));
                match name.starts_with('k') {
                    true => Modifier::Keep { highest, count },
                    false => Modifier::Drop { highest, count },
                }
            }
        }))
    }

    fn count(&mut self) -> Option<usize> {
        self.number().map(|number| number.min(1 << 30) as usize)
    }

    fn faces(&mut self, signed: bool) -> Result<RangeInclusive<i64>> {
        let relation = self.relation().unwrap_or(|number| number..=number);
        let minus = signed && self.sign() == Some(true);
        let face =
            self.number().ok_or_else(|| self.unexpected("a face here, as in r1 or cs>=5"))?;
        Ok(relation(if minus { -(face as i64) } else { face as i64 }))
    }

    fn depth(&mut self, start: usize) -> Result<usize> {
        // Other programs give these a meaning, so they must not be read as two things.
        let other = if self.take("!") {
            "!! (a single ! already adds to its own die)"
        } else if self.relation().is_some() {
            "a comparison joined to ! (only the highest face explodes)"
        } else {
            let depth = self.count();
            self.saw_bare_explosion |= depth.is_none();
            return Ok(depth.unwrap_or(Roll::DEFAULT_DEPTH));
        };
        Err(self.fault(start, Cause::NotTaken(other)))
    }

    /// The fault of the text from `start` to here.
    pub(super) fn fault(&self, start: usize, cause: Cause) -> RollError {
        let column = self.text[..start].chars().count() + 1;
        RollError { column, found: self.text[start..self.at].to_string(), cause }
    }

    /// The fault of the word ahead, where `wanted` should be.
    pub(super) fn unexpected(&self, wanted: &'static str) -> RollError {
        let word =
            self.rest().split(|symbol: char| symbol.is_ascii_whitespace()).next().unwrap_or("");
        let cause = match word.chars().next() {
            Some('*' | '\u{D7}') => Cause::NotTaken("multiplication"),
            Some('/' | '\u{F7}') => Cause::NotTaken("division"),
            Some('(' | ')' | '[' | ']' | '{' | '}') => Cause::NotTaken("brackets"),
            _ => Cause::Missing(wanted),
        };
        RollError { found: word.to_string(), ..self.fault(self.at, cause) }
    }
}
