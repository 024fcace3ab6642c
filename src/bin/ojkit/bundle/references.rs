//! The paths and names that a file mentions.
//!
//! This reads tokens, not syntax, so it sees into macros, and never into strings or comments.

use std::collections::BTreeSet;
use std::ops::Range;

use proc_macro2::{Ident, Spacing, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::UseTree;
use syn::ext::IdentExt;

use super::source::Source;

pub(super) struct Reference {
    pub(super) segments: Vec<String>,
    /// The first segment.
    pub(super) span: Span,
    /// The `::` before the first segment, if there is one.
    pub(super) leading_colons: Option<Range<usize>>,
    pub(super) kind: Kind,
}

#[derive(PartialEq)]
pub(super) enum Kind {
    /// In an expression, a type or a pattern.
    Plain,
    /// Followed by a macro's `::$name` or `::{ ... }`.
    Unfinished,
    /// Imported under this name.
    Import(String),
    Glob,
}

#[derive(Default)]
pub(super) struct References {
    pub(super) paths: Vec<Reference>,
    pub(super) words: BTreeSet<String>,
    /// Words that may name a method or an associated item.
    pub(super) members: BTreeSet<String>,
    /// Modules and types that the file declares: what else a path may start with.
    pub(super) declared: BTreeSet<String>,
    /// Functions and macros that it defines.
    pub(super) values: BTreeSet<String>,
    pub(super) macros_defined: Vec<Ident>,
    /// Words that stand somewhere without a `::` after them, as a macro's argument would.
    pub(super) bare_words: BTreeSet<String>,
    pub(super) macro_makes_modules: bool,
    pub(super) macros_called: Vec<Ident>,
}

impl References {
    pub(super) fn of(source: &Source) -> References {
        let mut found = References::default();
        found.scan(source.syntax.to_token_stream(), &source.switched_off());
        // A macro that calls `.$method()` may be handed any word.
        if found.members.contains("$") {
            found.members.extend(found.words.iter().cloned());
        }
        found
    }

    fn scan(&mut self, stream: TokenStream, skipped: &[Range<usize>]) {
        let is_live = |token: &TokenTree| {
            !skipped.iter().any(|range| range.contains(&token.span().byte_range().start))
        };
        let tokens: Vec<TokenTree> = stream.into_iter().filter(is_live).collect();
        let mut next_path = 0;
        for (at, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..at], &tokens[at + 1..]);
            match token {
                TokenTree::Group(group) if at >= next_path => self.scan(group.stream(), skipped),
                TokenTree::Literal(text) => {
                    // A format string may capture a name that a glob brought in.
                    let text = text.to_string();
                    let captures =
                        text.split('{').skip(1).filter_map(|rest| rest.split(['}', ':']).next());
                    self.words.extend(captures.map(String::from));
                }
                TokenTree::Ident(word) => {
                    self.note_word(word, before, after);
                    if at >= next_path {
                        next_path = at
                            + self
                                .note_import(&tokens[at..])
                                .unwrap_or_else(|| self.note_path(word, before, after));
                    }
                }
                _ => {}
            }
        }
    }

    fn note_word(&mut self, word: &Ident, before: &[TokenTree], after: &[TokenTree]) {
        let name = word.unraw().to_string();
        let called = matches!(after.first(), Some(TokenTree::Group(_))) || starts_with(after, "::");
        if ends_with(before, "::") || (ends_with(before, ".") && called) {
            self.members.insert(name.clone());
        } else if ends_with(before, ".$") || ends_with(before, "::$") {
            self.members.insert("$".to_string());
        }
        if !starts_with(after, "::") {
            self.bare_words.insert(name.clone());
        }
        match before {
            [.., TokenTree::Ident(keyword), TokenTree::Punct(_)] if keyword == "mod" => {
                self.macro_makes_modules = true
            }
            [.., TokenTree::Ident(keyword)]
                if ["mod", "struct", "enum", "union", "trait", "type"]
                    .iter()
                    .any(|known| keyword == known) =>
            {
                self.declared.insert(name.clone());
            }
            [.., TokenTree::Ident(keyword), TokenTree::Punct(_)] if keyword == "macro_rules" => {
                self.values.insert(name.clone());
                self.macros_defined.push(word.clone());
            }
            [.., TokenTree::Ident(keyword)] if keyword == "fn" => {
                self.values.insert(name.clone());
            }
            _ if starts_with(after, "!") && matches!(after.get(1), Some(TokenTree::Group(_))) => {
                self.macros_called.push(word.clone())
            }
            _ => {}
        }
        self.words.insert(name);
    }

    /// Notes the `use` item that `tokens` start with, if they do, and counts its tokens.
    fn note_import(&mut self, tokens: &[TokenTree]) -> Option<usize> {
        if !matches!(&tokens[0], TokenTree::Ident(word) if word == "use") {
            return None;
        }
        let length = 1 + (0..tokens.len()).find(|&at| starts_with(&tokens[at..], ";"))?;
        let item: syn::ItemUse = syn::parse2(tokens[..length].iter().cloned().collect()).ok()?;
        self.paths.extend(imports(&item));
        Some(length)
    }

    /// Notes the path that starts at `first`, if one does, and counts its tokens.
    fn note_path(&mut self, first: &Ident, before: &[TokenTree], mut after: &[TokenTree]) -> usize {
        let is_root = ["crate", "self", "super", "Self"].iter().any(|root| first == root);
        if !starts_with(after, "::")
            || !(is_root || syn::parse2::<Ident>(first.to_token_stream()).is_ok())
        {
            return 1;
        }
        let mut segments = vec![first.unraw().to_string()];
        while let [_, _, TokenTree::Ident(segment), rest @ ..] = after
            && starts_with(after, "::")
        {
            segments.push(segment.unraw().to_string());
            after = rest;
        }
        let length = 3 * segments.len() - 2;
        let colons = before.len().checked_sub(2).filter(|_| ends_with(before, "::"));
        let outer = &before[..colons.unwrap_or(before.len())];
        let after_type = colons.is_some()
            && ends_with(outer, ">")
            && !ends_with(outer, "->")
            && !ends_with(outer, "=>");
        let is_macro_variable = ends_with(outer, "$") && first != "crate";
        let is_method = ends_with(outer, ".") && !ends_with(outer, "..");
        let unfinished = starts_with(after, "::") && !starts_with(&after[2..], "<");
        if !(after_type || is_macro_variable || is_method) && (segments.len() > 1 || unfinished) {
            let leading_colons = colons
                .map(|at| before[at].span().byte_range().start..first.span().byte_range().start);
            let kind = if unfinished { Kind::Unfinished } else { Kind::Plain };
            self.paths.push(Reference { segments, span: first.span(), leading_colons, kind });
        }
        length
    }
}

/// One reference for each name or glob that `item` imports.
pub(super) fn imports(item: &syn::ItemUse) -> Vec<Reference> {
    fn flatten<'a>(
        tree: &'a UseTree,
        mut path: Vec<&'a Ident>,
        leaves: &mut Vec<(Vec<&'a Ident>, Kind)>,
    ) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(&step.ident);
                return flatten(&step.tree, path, leaves);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| flatten(tree, path.clone(), leaves));
            }
            UseTree::Glob(_) => return leaves.push((path, Kind::Glob)),
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(&leaf.rename)),
        };
        if last != "self" || path.is_empty() {
            path.push(last);
        }
        let name = name.unwrap_or(path[path.len() - 1]).unraw().to_string();
        leaves.push((path, Kind::Import(name)));
    }
    let mut leaves = Vec::new();
    flatten(&item.tree, Vec::new(), &mut leaves);
    let colons = item.leading_colon.map(|colons| colons.spans[0].byte_range().start);
    let reference = |(path, kind): (Vec<&Ident>, Kind)| {
        let span = path.first()?.span();
        let segments = path.iter().map(|segment| segment.unraw().to_string()).collect();
        Some(Reference {
            segments,
            span,
            leading_colons: colons.map(|start| start..span.byte_range().start),
            kind,
        })
    };
    leaves.into_iter().filter_map(reference).collect()
}

fn starts_with(tokens: &[TokenTree], symbols: &str) -> bool {
    let matches = |(index, (token, symbol)): (usize, (&TokenTree, char))| {
        // `a: ::b` has three colons in a row, and only the last two are one operator.
        let may_be_apart = index > 0 || symbols != "::";
        matches!(token, TokenTree::Punct(punct) if punct.as_char() == symbol && (may_be_apart || punct.spacing() == Spacing::Joint))
    };
    tokens.len() >= symbols.len() && tokens.iter().zip(symbols.chars()).enumerate().all(matches)
}

fn ends_with(tokens: &[TokenTree], symbols: &str) -> bool {
    starts_with(&tokens[tokens.len().saturating_sub(symbols.len())..], symbols)
}
