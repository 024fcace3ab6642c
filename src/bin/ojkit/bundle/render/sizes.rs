//! What takes the room in a bundle.

use std::cmp::Reverse;

use crate::bundle::Bundle;
use crate::bundle::syntax::{Token, lex};

/// Modules are told apart to this depth, as `num::big` is.
const DEPTH: usize = 2;

/// A crate, or a module of one.
pub(crate) struct Part {
    pub(crate) name: String,
    pub(crate) bytes: usize,
    /// A crate's modules, the largest first. None counts another's bytes.
    pub(crate) modules: Vec<Part>,
}

/// A browser's form ends each line with CRLF.
pub(in crate::bundle) fn posted_size(text: &str) -> usize {
    text.len() + text.matches('\n').count() - text.matches("\r\n").count()
}

pub(in crate::bundle) fn parts(bundle: &Bundle) -> Vec<Part> {
    let (text, tokens) = (&bundle.text, lex(0, &bundle.text).unwrap_or_default());
    let part = |name: &str, bytes, mut modules: Vec<Part>| {
        modules.sort_by_key(|module| Reverse(module.bytes));
        Part { name: name.into(), bytes, modules }
    };
    let (mut parts, mut own_modules) = (Vec::new(), Vec::new());
    for (name, body) in modules_in(&tokens) {
        match bundle.credits.iter().find(|credit| credit.module == name) {
            Some(credit) => {
                let modules = modules_in(inside(body))
                    .flat_map(|(name, body)| split(text, name, body, DEPTH));
                parts.push(part(&credit.name, size(text, body), modules.collect()));
            }
            None => own_modules.extend(split(text, name, body, DEPTH)),
        }
    }
    let own = posted_size(text) - parts.iter().map(|part| part.bytes).sum::<usize>();
    parts.push(part("the solution", own, own_modules));
    parts.sort_by_key(|part| Reverse(part.bytes));
    parts
}

/// A module's own text, and each of its modules down to `depth`.
fn split(text: &str, path: &str, body: &Token, depth: usize) -> Vec<Part> {
    let inner = modules_in(inside(body)).filter(|_| depth > 1);
    let mut parts: Vec<_> = inner
        .flat_map(|(name, body)| split(text, &format!("{path}::{name}"), body, depth - 1))
        .collect();
    let bytes = size(text, body) - parts.iter().map(|part| part.bytes).sum::<usize>();
    parts.push(Part { name: path.into(), bytes, modules: Vec::new() });
    parts
}

fn modules_in(tokens: &[Token]) -> impl Iterator<Item = (&str, &Token)> {
    let modules =
        tokens.windows(3).filter(|three| three[0].is("mod") && three[2].contents().is_some());
    modules.filter_map(|three| Some((&**three[1].name()?, &three[2])))
}

fn inside(body: &Token) -> &[Token] {
    body.contents().map_or(&[], |tokens| tokens)
}

fn size(text: &str, body: &Token) -> usize {
    posted_size(&text[body.place.range()])
}
