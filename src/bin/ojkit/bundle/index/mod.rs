//! Every item of every crate that has been looked into, and the scopes that name them.
//!
//! Items form a tree by their text: a method is in its `impl`, a name in its `use`, and whatever a
//! macro call makes is in that call. A crate is read when a path first leads to it.

mod declare;
mod files;
mod imports;
mod invocations;
mod lookup;
mod modules;
mod resolve;
mod settings;

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

pub(super) use self::declare::Context;
pub(super) use self::files::File;
pub(super) use self::invocations::MAX_DEPTH;
pub(super) use self::lookup::{Namespace, Target};
pub(super) use self::resolve::{Resolved, STD_MODULES, Start, Usage};
use super::syntax::item::Attribute;
use super::syntax::{FileId, Name, Path, Place, Rules, Token, Tokens};
use super::{Graph, PackageId};

pub(super) type ItemId = usize;
pub(super) type ScopeId = usize;

pub(super) struct Index<'a> {
    pub(super) graph: &'a Graph,
    /// The `--cfg` flags that the judge is known to set.
    pub(super) judge_flags: &'a [&'a str],
    pub(super) files: Vec<File>,
    pub(super) items: Vec<Item>,
    pub(super) scopes: Vec<Scope>,
    pub(super) crates: FxHashMap<PackageId, Crate>,
    imports: lookup::ImportCache,
    /// Calls of macros that may yet be declared.
    waiting: Vec<invocations::Waiting>,
    /// How many more tokens macros may make, which ends one that never would.
    fuel: usize,
    /// The build scripts that were needed and failed, with their errors.
    pub(super) failed_scripts: RefCell<FxHashMap<PackageId, String>>,
}

pub(super) struct Crate {
    pub(super) root: ItemId,
    pub(super) scope: ScopeId,
    /// The names that `extern crate` at its root gives to other crates.
    aliases: FxHashMap<Name, Extern>,
    /// The crates that it has `#[macro_use]` on, and the only macros that it takes, if it says.
    macro_uses: Vec<(PackageId, Option<Tokens>)>,
    /// The last macro that is still in scope at the end of its root.
    pub(super) last_macro: Option<ItemId>,
}

/// Another crate.
#[derive(Clone, PartialEq)]
pub(super) enum Extern {
    /// `std`, `core` or `alloc`.
    Standard(Name),
    Package(PackageId),
}

/// A module, the variants of an enum, or all the blocks of one item.
pub(super) struct Scope {
    pub(super) package: PackageId,
    pub(super) parent: Option<ScopeId>,
    /// `None` for blocks.
    pub(super) item: Option<ItemId>,
    pub(super) names: FxHashMap<Name, Vec<ItemId>>,
    globs: Vec<ItemId>,
}

pub(super) struct Item {
    pub(super) kind: Kind,
    pub(super) name: Option<Name>,
    /// Where its paths are looked up.
    pub(super) scope: ScopeId,
    /// The scope outside which it cannot be named. A public item has none.
    pub(super) visible_in: Option<ScopeId>,
    pub(super) parent: Option<ItemId>,
    pub(super) children: Vec<ItemId>,
    /// The trait or `impl` that it is a member of.
    pub(super) owner: Option<ItemId>,
    /// It stays whenever its parent does: it is in the solution's own file, in a block, or made by
    /// a macro.
    pub(super) is_fixed: bool,
    /// Its text. What a macro made has none.
    pub(super) text: Option<Place>,
    /// What it mentions, apart from its children.
    pub(super) tokens: Tokens,
    pub(super) attributes: Vec<Attribute>,
    /// The `cfg` conditions on it that only the judge can decide.
    pub(super) conditions: Vec<Tokens>,
    /// The last `macro_rules!` before it, which has the one before that in this field, and so on.
    pub(super) last_macro: Option<ItemId>,
}

pub(super) enum Kind {
    /// `end` is its closing brace, or the semicolon that its `file` takes the place of.
    Module {
        scope: ScopeId,
        file: Option<FileId>,
        end: Place,
    },
    /// A struct, a union or an enum.
    Type {
        variants: Option<ScopeId>,
        is_value: bool,
    },
    Alias,
    Trait,
    Impl,
    /// A function, a constant or a static.
    Value,
    Macro {
        rules: Rc<Rules>,
        exported: Option<Token>,
    },
    ProcMacro,
    /// One name or glob of a `use`.
    Import {
        path: Path,
        is_glob: bool,
    },
    ExternCrate(Option<Extern>),
    /// The braces of a `use`.
    Imports,
    /// A macro call, whose children are what it makes.
    Invocation(Path),
    /// A call that could not be expanded. Its children are the names that it may define.
    Opaque {
        has_rules: bool,
    },
    /// A name that an opaque call may define.
    Unknown,
    /// `file` takes the place of this text: an `include!`, or a call that had to be written out.
    Spliced {
        file: FileId,
        place: Place,
    },
    /// `extern { ... }`, or a `const _` with the `impl`s in it.
    Block,
    /// What no judge compiles.
    Off,
    /// What cannot be bundled, and why. It is an error if its crate is reached.
    Broken(String),
}

impl<'a> Index<'a> {
    pub(super) fn new(graph: &'a Graph, judge_flags: &'a [&'a str]) -> Self {
        Index {
            graph,
            judge_flags,
            files: Vec::new(),
            items: Vec::new(),
            scopes: Vec::new(),
            crates: FxHashMap::default(),
            imports: Default::default(),
            waiting: Vec::new(),
            fuel: 1 << 24,
            failed_scripts: RefCell::default(),
        }
    }

    pub(super) fn package_of(&self, item: ItemId) -> PackageId {
        self.scopes[self.items[item].scope].package
    }

    /// The edition that `package` is read in.
    pub(super) fn edition(&self, package: PackageId) -> u32 {
        self.graph.packages[package].edition.unwrap_or(2021)
    }

    pub(super) fn new_scope(
        &mut self,
        package: PackageId,
        parent: Option<ScopeId>,
        item: Option<ItemId>,
    ) -> ScopeId {
        self.scopes.push(Scope { package, parent, item, names: Default::default(), globs: vec![] });
        self.scopes.len() - 1
    }

    /// `scope` and those around it.
    pub(super) fn outward(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(scope), |&scope| self.scopes[scope].parent)
    }

    /// The module that `scope` is, or is a block of.
    pub(super) fn module_of(&self, scope: ScopeId) -> ScopeId {
        self.outward(scope).find(|&scope| self.scopes[scope].item.is_some()).unwrap_or(scope)
    }

    /// `item` and those that it is in.
    pub(super) fn ancestry(&self, item: ItemId) -> impl Iterator<Item = ItemId> {
        std::iter::successors(Some(item), |&item| self.items[item].parent)
    }

    /// The macros that are in scope by their order, from `last` back.
    pub(super) fn macros_from(&self, last: Option<ItemId>) -> impl Iterator<Item = ItemId> {
        std::iter::successors(last, |&item| self.items[item].last_macro)
    }
}
