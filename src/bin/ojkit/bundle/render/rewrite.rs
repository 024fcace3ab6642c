//! Edits that a file's tokens alone call for: `crate`, `cfg`, attributes, docs and editions.

use super::cuts::whole_lines;
use super::{Edit, ROOT_FILE};
use crate::bundle::index::File;
use crate::bundle::reach::Reach;
use crate::bundle::syntax::item::{Attribute, node_length};
use crate::bundle::syntax::{Delimiter, FileId, Kind, Token, TokenSlice, cfg};
use crate::bundle::{PackageId, SOLUTION, Style};

/// Attributes that mean nothing in a module of a bundle, or would make its pruning an error.
const DROPPED: [&str; 7] = ["doc", "deny", "forbid", "warn", "expect", "path", "clippy"];

/// Attributes that only guide the optimiser, or say whose line a panic names.
const HINTS: [&str; 4] = ["inline", "cold", "track_caller", "must_use"];

struct Rewriter<'a> {
    reach: &'a Reach<'a>,
    file: &'a File,
    /// The solution's own file changes only where it must.
    is_root_file: bool,
    /// The edition that its words are read in, if they may need escaping.
    old_edition: Option<u32>,
    drops_hints: bool,
    edits: Vec<Edit>,
}

/// What some tokens are part of.
#[derive(Clone, Copy)]
struct Within {
    /// The crate that they are compiled as part of.
    package: PackageId,
    /// A macro or a call of one, where nothing can be cut safely.
    is_macro: bool,
    /// A macro that more than one crate calls.
    is_shared: bool,
    is_crate_root: bool,
}

pub(super) fn edits(reach: &Reach, style: &Style, id: FileId) -> Vec<Edit> {
    let (file, is_root_file) = (&reach.index.files[id], id == ROOT_FILE);
    let source = &reach.index.graph.packages[file.package];
    let old_edition = source.edition.filter(|&edition| !is_root_file || edition < style.edition);
    let drops_hints = style.drops_hints && !source.settings.switches.is_empty() && !is_root_file;
    let mut rewriter =
        Rewriter { reach, file, is_root_file, old_edition, drops_hints, edits: Vec::new() };
    let is_own_text = file.call_line.is_none();
    let is_crate_root = !is_root_file && is_own_text && file.path == source.root;
    rewriter.walk(
        &file.tokens,
        Within { package: file.package, is_macro: false, is_shared: false, is_crate_root },
    );
    let path = file.path.canonicalize().ok().filter(|_| is_own_text && !style.fixes.is_empty());
    for fix in style.fixes.iter().filter(|fix| Some(&fix.file) == path.as_ref()) {
        if let (Some(start), Some(end)) = (file.offset(fix.start), file.offset(fix.end)) {
            rewriter.edits.push(Edit::replace(start..end, &fix.text));
        }
    }
    rewriter.edits
}

impl Rewriter<'_> {
    fn walk(&mut self, tokens: &[Token], within: Within) {
        let (mut at, mut is_past_summary) = (0, false);
        while let Some(token) = tokens.get(at) {
            if let Some((attribute, length)) = Attribute::parse(&tokens[at..]) {
                match self.file.text[token.place.start..].starts_with('/') {
                    true => self.trim_doc(&attribute, &tokens[at + length..], &mut is_past_summary),
                    false => self.attribute(&attribute, &tokens[at..], length, within),
                }
                at += length;
                continue;
            }
            is_past_summary = false;
            match token.contents() {
                Some(inner) => self.group(&tokens[..at], inner, within),
                None => self.word(tokens, at, within),
            }
            at += 1;
        }
    }

    fn group(&mut self, before: &[Token], inner: &[Token], outer: Within) {
        let mut within = Within { is_crate_root: false, ..outer };
        match before {
            [.., keyword, bang, name] if keyword.is("macro_rules") && bang.is("!") => {
                let callers = self.reach.links.callers.get(&name.place);
                within.package =
                    *callers.and_then(|callers| callers.first()).unwrap_or(&outer.package);
                within.is_shared |= callers.is_some_and(|callers| callers.len() > 1);
                within.is_macro = true;
            }
            [.., name, bang] if bang.is("!") && name.name().is_some() => {
                within.is_macro = true;
                if name.is("cfg") {
                    self.settle_flags(inner, within);
                }
            }
            [.., keyword] if keyword.is("pub") && inner.len() == 1 && inner[0].is("crate") => {
                // Otherwise the solution would see it, and it might take the place of its own.
                if let Some(module) = self.module(within.package).filter(|_| !within.is_shared) {
                    self.edits.push(Edit::replace(inner[0].place.range(), format!("in {module}")));
                }
                return;
            }
            _ => {}
        }
        self.walk(inner, within);
    }

    /// The path of the module that `package` becomes.
    fn module(&self, package: PackageId) -> Option<String> {
        Some(format!("crate::{}", self.reach.links.module_names.get(&package)?))
    }

    fn word(&mut self, tokens: &[Token], at: usize, within: Within) {
        let (token, follows) = (&tokens[at], |text| at > 0 && tokens.has(at - 1, text));
        let Kind::Word(word) = &token.kind else { return };
        let is_name_only_in =
            |last: u32| self.old_edition.is_some_and(|edition| edition <= last) && !follows("$");
        let starts_no_type = |next: &Token| match next.kind {
            Kind::Punct(_) => !next.is_any(&["::", "$", "?"]),
            Kind::Group(delimiter, _) => delimiter != Delimiter::Parenthesis,
            _ => next.is_any(&["as", "in"]),
        };
        let text = match &**word {
            "crate" if follows("$") => self.module(self.file.package),
            "crate" if !follows("extern") => self.module(within.package),
            "gen" if is_name_only_in(2021) => Some(format!("r#{word}")),
            "async" | "await" | "try" if is_name_only_in(2015) => Some(format!("r#{word}")),
            "dyn" if is_name_only_in(2015) && tokens.get(at + 1).is_none_or(starts_no_type) => {
                Some(format!("r#{word}"))
            }
            _ => None,
        };
        self.edits.extend(text.map(|text| Edit::replace(token.place.range(), text)));
    }

    /// Writes each flag that Cargo would set as `all()`, which is always true.
    fn settle_flags(&mut self, condition: &[Token], within: Within) -> Option<bool> {
        let index = &self.reach.index;
        cfg::evaluate(condition, &mut |flag| {
            if index.cargo_sets(within.package, flag) {
                self.edits.push(Edit::replace(flag.place.range(), "all()"));
            }
            index.flag(within.package, flag)
        })
    }

    /// Sees to the attribute that is the first `length` of `tokens`.
    fn attribute(
        &mut self,
        attribute: &Attribute,
        tokens: &[Token],
        length: usize,
        within: Within,
    ) {
        let (text, arguments) = (&self.file.text, attribute.arguments());
        let is_condition = attribute.is("cfg") || attribute.is("cfg_attr");
        let holds = arguments
            .filter(|_| is_condition)
            .and_then(|condition| self.settle_flags(condition, within));
        if let Some(inside) = tokens[length - 1].inside(Delimiter::Bracket) {
            self.walk(inside, Within { is_macro: true, is_crate_root: false, ..within });
        }
        if self.is_root_file
            && attribute.is_inner
            && attribute.is("forbid")
            && !self.reach.links.module_names.is_empty()
        {
            // `forbid` would cover the crates too, and they could not lift it.
            self.edits.push(Edit::replace(attribute.tokens[0].place.range(), "deny"));
        }
        if self.is_root_file && attribute.is_inner && self.hides_the_prelude(attribute) {
            self.edits.push(Edit::cut(attribute.place.range()));
        }
        if self.drops_hints && HINTS.iter().any(|name| attribute.is(name)) {
            return self.edits.push(Edit::cut(whole_lines(text, attribute.place.range())));
        }
        if self.is_root_file || within.is_macro {
            return;
        }
        let applied =
            self.reach.index.configure(within.package, std::slice::from_ref(attribute)).attributes;
        let is_dropped = |applied: &Attribute| {
            // The crate's module allows all that is unused.
            let is_idle = |lint: &[Token]| {
                lint.has(0, "clippy")
                    || (self.file.package != SOLUTION
                        && (lint.has(0, "dead_code") || lint.has(0, "unused_imports")))
            };
            DROPPED.iter().any(|name| applied.is(name))
                || (applied.is("allow")
                    && applied
                        .arguments()
                        .is_some_and(|lints| lints.comma_separated().all(is_idle)))
                || (within.is_crate_root && attribute.is_inner && !applied.is("allow"))
                || (applied.is("macro_use")
                    && self.file.package != SOLUTION
                    && is_extern_crate(tokens))
        };
        match (attribute.is("cfg"), holds) {
            (true, Some(false)) if !attribute.is_inner => {
                let node = node_length(tokens)
                    .ok()
                    .map(|length| attribute.place.to(tokens[length - 1].place));
                // The attributes before it would pass to whatever follows.
                let is_first = !text[..attribute.place.start].trim_end().ends_with(']');
                let node = node.filter(|_| is_first && !follows_doc(text, attribute.place.start));
                self.edits.extend(node.map(|node| Edit::item(whole_lines(text, node.range()))));
            }
            (true, None | Some(false)) => {}
            _ if applied.iter().all(is_dropped) => {
                self.edits.push(Edit::cut(whole_lines(text, attribute.place.range())));
            }
            _ => {}
        }
    }

    /// Whether an attribute of the solution would take names from a crate that counts on them.
    fn hides_the_prelude(&self, attribute: &Attribute) -> bool {
        let index = &self.reach.index;
        let roots =
            || self.reach.links.module_names.keys().filter_map(|package| index.crates.get(package));
        ["no_implicit_prelude", "no_std"].into_iter().filter(|name| attribute.is(name)).any(
            |name| {
                roots()
                    .any(|known| !index.items[known.root].attributes.iter().any(|own| own.is(name)))
            },
        )
    }

    /// Cuts the reference manual: an item's docs from their first heading or example, and a
    /// module's after their first paragraph.
    fn trim_doc(&mut self, doc: &Attribute, after: &[Token], is_past_summary: &mut bool) {
        let text = &self.file.text;
        let words = |doc: &Attribute| text[doc.place.range()].get(3..).unwrap_or_default().trim();
        let starts_reference =
            |line: &str| line.starts_with('#') || line.starts_with("~~~") || line.contains("```");
        let next = Attribute::parse(after).map(|(next, _)| next).filter(|next| next.is("doc"));
        let ends_summary = words(doc).is_empty()
            && (doc.is_inner || next.as_ref().is_none_or(|next| starts_reference(words(next))));
        let is_omitted = self.reach.index.graph.packages[self.file.package].settings.omits_docs();
        *is_past_summary |= is_omitted || ends_summary || starts_reference(words(doc));
        if *is_past_summary && !self.is_root_file {
            self.edits.push(Edit::cut(whole_lines(text, doc.place.range())));
        }
        *is_past_summary &= next.is_none_or(|next| next.is_inner == doc.is_inner);
    }
}

fn is_extern_crate(tokens: &[Token]) -> bool {
    use crate::bundle::syntax::item::{Keyword, Syntax};
    Syntax::peek(tokens) == Some(Keyword::ExternCrate)
}

fn follows_doc(text: &str, at: usize) -> bool {
    text[..at]
        .trim_end()
        .rsplit('\n')
        .next()
        .is_some_and(|line| line.trim_start().starts_with("///"))
}
