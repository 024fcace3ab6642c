//! A parsed file, and edits to its text.

use std::ops::Range;

use anyhow::{Error, Result, anyhow};
use proc_macro2::Span;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Meta, Token};

pub(super) struct Source {
    /// What errors call it.
    pub(super) name: String,
    pub(super) text: String,
    pub(super) syntax: syn::File,
}

/// A range of bytes and what replaces it.
pub(super) type Edit = (Range<usize>, String);

impl Source {
    pub(super) fn parse(name: &str, text: &str) -> Result<Source> {
        let mut text = text.trim_start_matches('\u{FEFF}').to_string();
        if text.starts_with("#!/") {
            text.replace_range(..0, "// ");
        }
        let syntax = syn::parse_str(&text)
            .map_err(|error| anyhow!("{name}:{}: {error}", error.span().start().line))?;
        Ok(Source { name: name.to_string(), text, syntax })
    }

    pub(super) fn error(&self, span: Span, message: impl std::fmt::Display) -> Error {
        anyhow!("{}:{}: {message}", self.name, span.start().line)
    }

    /// The text with `edits` made. An edit inside an earlier one is dropped.
    pub(super) fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        let (mut result, mut done) = (String::new(), 0);
        for (range, replacement) in edits {
            if range.start >= done {
                result.extend([&self.text[done..range.start], &replacement]);
                done = range.end;
            }
        }
        result + &self.text[done..]
    }

    /// Removes `range` with its indentation and line end.
    pub(super) fn removal(&self, range: Range<usize>) -> Edit {
        let start = self.text[..range.start].trim_end_matches(' ').len();
        let end = range.end + usize::from(self.text[range.end..].starts_with('\n'));
        (start..end, String::new())
    }

    /// The items that no judge compiles: tests, local debugging, and Cargo features.
    pub(super) fn switched_off(&self) -> Vec<Range<usize>> {
        let mut finder = SwitchedOff(Vec::new());
        finder.visit_file(&self.syntax);
        finder.0
    }
}

struct SwitchedOff(Vec<Range<usize>>);

impl SwitchedOff {
    /// Notes `node` if its attributes switch it off, and tells whether it stays.
    fn stays(&mut self, node: &impl quote::ToTokens) -> bool {
        let leading = |input: syn::parse::ParseStream| {
            let attributes = input.call(Attribute::parse_outer)?;
            input.parse::<proc_macro2::TokenStream>()?;
            Ok(attributes)
        };
        let off = is_off(
            &syn::parse::Parser::parse2(leading, node.to_token_stream()).unwrap_or_default(),
        );
        if off {
            self.0.push(node.span().byte_range());
        }
        !off
    }
}

impl Visit<'_> for SwitchedOff {
    fn visit_item(&mut self, item: &syn::Item) {
        if self.stays(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if self.stays(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        if self.stays(statement) {
            visit::visit_stmt(self, statement);
        }
    }
}

pub(super) fn is_off(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let condition = attribute.parse_args().ok().filter(|_| attribute.path().is_ident("cfg"));
        attribute.path().is_ident("test") || condition.as_ref().and_then(on_a_judge) == Some(false)
    })
}

/// The value of a `cfg` condition on a judge, or `None` where judges differ.
fn on_a_judge(condition: &Meta) -> Option<bool> {
    let name = condition.path().get_ident()?.to_string();
    let Meta::List(list) = condition else {
        return matches!(name.as_str(), "test" | "feature" | "local" | "LOCAL").then_some(false);
    };
    let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).ok()?;
    let values: Vec<Option<bool>> = parts.iter().map(on_a_judge).collect();
    let decided_by = |value| {
        if values.contains(&Some(value)) {
            Some(value)
        } else {
            (!values.contains(&None)).then_some(!value)
        }
    };
    match name.as_str() {
        "not" => values.first()?.map(|value| !value),
        "any" => decided_by(true),
        "all" => decided_by(false),
        _ => None,
    }
}
