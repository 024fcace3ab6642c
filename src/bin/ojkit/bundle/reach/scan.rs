//! What is gathered while one item is read.

use rustc_hash::FxHashSet;

use crate::bundle::index::{ItemId, ScopeId};
use crate::bundle::syntax::{Name, Path, Place, Token};

/// The reading of one item. Paths are looked up last, as a block's `use` may follow them.
pub(super) struct Scan {
    pub(super) item: ItemId,
    /// The item's scope, until one of its blocks declares something.
    pub(super) scope: ScopeId,
    pub(super) last_macro: Option<ItemId>,
    /// How many macro calls deep the tokens at hand are.
    pub(super) depth: usize,
    /// They are a template with nothing filled in, so their paths may be incomplete.
    pub(super) is_template: bool,
    pub(super) calls: Vec<Call>,
    /// The macros whose templates have been read.
    pub(super) templates: FxHashSet<ItemId>,
    /// Each with whether it is surely whole.
    pub(super) paths: Vec<(Path, bool)>,
    pub(super) words: FxHashSet<Name>,
    /// Derives and attributes.
    pub(super) attributes: Vec<Path>,
    /// `Self` may be another type than the item's own.
    pub(super) has_inner_impl: bool,
}

/// A macro call.
pub(super) struct Call {
    pub(super) path: Path,
    /// Its brackets.
    pub(super) group: Token,
    pub(super) last_macro: Option<ItemId>,
    pub(super) depth: usize,
    pub(super) is_template: bool,
}

impl Call {
    pub(super) fn new(path: Path, group: Token, scan: &Scan) -> Call {
        Call {
            path,
            group,
            last_macro: scan.last_macro,
            depth: scan.depth,
            is_template: scan.is_template,
        }
    }

    pub(super) fn place(&self) -> Place {
        self.path.colons.unwrap_or(self.path.segments[0].place).to(self.group.place)
    }
}
