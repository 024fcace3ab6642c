//! What a path means.

use super::lookup::Found;
use super::{Extern, Index, ItemId, Kind, Namespace, ScopeId, Target};
use crate::bundle::PackageId;
use crate::bundle::syntax::{self, Name, Path, Token};

/// The modules that a glob over `std` or over one of its modules brings in.
pub(crate) const STD_MODULES: &str = "any arch array ascii borrow boxed cell char clone cmp \
    collections convert default env error f32 f64 ffi fmt fs future hash hint io iter marker mem \
    net num ops option os panic path pin prelude primitive process ptr rc result slice str string \
    sync task thread time vec atomic mpsc consts binary_heap btree_map btree_set hash_map hash_set \
    linked_list vec_deque x86 x86_64 aarch64 fd raw unix windows";

/// The traits of `std` whose methods need an import, besides those in `ops` and `os`.
const STD_TRAITS: &str = "Any Binary Borrow BorrowMut BufRead BuildHasher Debug Display Error \
    FromIterator FromStr Future GlobalAlloc Hash Hasher IntoFuture IsTerminal LowerExp LowerHex \
    Octal Pointer Product Read Seek SliceIndex Sum Termination ToSocketAddrs TryFrom TryInto \
    UpperExp UpperHex Wake Write AsciiExt";

/// What in `std::ops` is no trait.
const OPS_TYPES: &str = "Bound ControlFlow Range RangeFrom RangeFull RangeInclusive RangeTo \
    RangeToInclusive";

/// Where a path stands.
#[derive(Clone, Copy)]
pub(crate) struct Usage {
    pub(crate) scope: ScopeId,
    pub(crate) last_macro: Option<ItemId>,
    /// The import whose path it is.
    pub(crate) import: Option<ItemId>,
}

impl Usage {
    pub(crate) fn code(scope: ScopeId, last_macro: Option<ItemId>) -> Usage {
        Usage { scope, last_macro, import: None }
    }
}

/// How a path's first segment was found, where the bundle may have to arrange for that.
#[derive(Clone, Default, PartialEq)]
pub(crate) enum Start {
    #[default]
    Unknown,
    InScope,
    /// As another crate.
    Extern(Extern),
    /// At the root of its own crate, as in edition 2015.
    Root,
    /// As a `macro_rules!` that comes before it.
    Earlier,
    /// As a macro of a crate under `#[macro_use]`.
    MacroUse,
}

#[derive(Default)]
pub(crate) struct Resolved {
    pub(crate) start: Start,
    pub(crate) targets: Vec<Target>,
    /// The imports and items on the way.
    pub(crate) via: Vec<ItemId>,
    /// The types and traits that it went into, each with the segment that names a member of it.
    pub(crate) members: Vec<(Target, usize)>,
    /// The segment that its module does not have.
    pub(crate) missing: Option<usize>,
}

impl Index<'_> {
    pub(crate) fn resolve(&mut self, path: &Path, namespace: Namespace, usage: Usage) -> Resolved {
        let namespace_at =
            |at: usize| if at + 1 == path.segments.len() { namespace } else { Namespace::Type };
        let (start, Found { mut targets, via, .. }) =
            self.resolve_start(path, namespace_at(0), usage);
        let mut resolved = Resolved { start, via, ..Resolved::default() };
        for (at, segment) in path.segments.iter().enumerate().skip(1) {
            let Some(name) = segment.name() else { break };
            let mut next = Found::default();
            for &target in &targets {
                let found = match (target, self.scope_of(target)) {
                    (Target::Outside { is_std, .. }, _) => outside(is_std, &path.segments[..=at]),
                    (_, Some(scope)) if segment.is("super") => self.parent_module(scope),
                    (_, Some(scope)) => self.lookup(scope, name, namespace_at(at), usage.scope),
                    (_, None) => Found::default(),
                };
                let is_module = target
                    .item()
                    .is_some_and(|item| matches!(self.items[item].kind, Kind::Module { .. }));
                if !is_module && (found.targets.is_empty() || target.item().is_none()) {
                    resolved.members.push((target, at));
                }
                next.merge(found);
                if is_module && next.targets.is_empty() {
                    next.take_open(segment, |_| true);
                    resolved.missing = next.targets.is_empty().then_some(at);
                    // An import of that name which leads nowhere is the real fault.
                    let named =
                        self.scope_of(target).and_then(|scope| self.scopes[scope].names.get(name));
                    let is_import =
                        |item: &&ItemId| matches!(self.items[**item].kind, Kind::Import { .. });
                    next.via.extend(named.into_iter().flatten().filter(is_import));
                }
            }
            resolved.via.extend(next.via);
            targets = next.targets;
        }
        resolved.missing = resolved.missing.filter(|_| targets.is_empty());
        Resolved { targets, ..resolved }
    }

    fn resolve_start(&mut self, path: &Path, namespace: Namespace, usage: Usage) -> (Start, Found) {
        let (package, module) = (self.scopes[usage.scope].package, self.module_of(usage.scope));
        let root_of = |index: &mut Self, package| Found::of(Target::Item(index.root(package)));
        let Some(first) = path.segments.first() else {
            return (Start::Root, root_of(self, package));
        };
        // A lone word in code is never a module: `self` is the receiver.
        let may_be_module =
            namespace == Namespace::Type && (path.segments.len() > 1 || usage.import.is_some());
        let name = match &first.kind {
            syntax::Kind::OwnCrate(owner) => return (Start::InScope, root_of(self, *owner)),
            _ if first.is("Self") => return Default::default(),
            _ if first.is_any(&["crate", "self", "super"]) => {
                let found = match () {
                    _ if !may_be_module => Found::default(),
                    _ if first.is("crate") => root_of(self, package),
                    _ if first.is("self") => self.module_itself(Some(module)),
                    _ => self.parent_module(module),
                };
                return (Start::InScope, found);
            }
            _ => first.name().cloned().unwrap_or_default(),
        };
        let is_old = self.edition(self.files[first.place.file].package) == 2015;
        if is_old && (path.colons.is_some() || usage.import.is_some()) {
            let found = self.lookup(self.crates[&package].scope, &name, namespace, usage.scope);
            if !found.targets.is_empty() {
                return (Start::Root, found);
            }
        }
        let mut found = Found::default();
        if path.colons.is_none() {
            if namespace == Namespace::Macro {
                found = self.earlier_macros(&name, usage.last_macro);
                if !found.targets.is_empty() {
                    return (Start::Earlier, found);
                }
            }
            let blocks = self.outward(usage.scope).take_while(|&scope| scope != module);
            for scope in blocks.chain([module]).collect::<Vec<_>>() {
                found.merge(self.lookup(scope, &name, namespace, usage.scope));
            }
        }
        if namespace == Namespace::Macro
            && found.targets.iter().all(|target| target.item().is_none())
            && let Some(used) = self.used_macro(package, &name)
        {
            return used;
        }
        let is_std_module = STD_MODULES.split(' ').any(|known| known == &*name);
        if found.targets.is_empty() && may_be_module {
            found.take_open(first, |is_std| is_std && is_std_module);
        }
        if found.targets.is_empty() && may_be_module {
            let alias = self.crates[&package].aliases.get(&name).cloned();
            if let Some(other) = alias.or_else(|| self.dependency(package, &name)) {
                return (Start::Extern(other.clone()), Found::of(self.enter(&other)));
            }
            found.take_open(first, |is_std| !is_std || name.starts_with(char::is_uppercase));
        }
        (if found.targets.is_empty() { Start::Unknown } else { Start::InScope }, found)
    }

    /// The crate that Cargo gives `package` by `name`.
    pub(super) fn dependency(&self, package: PackageId, name: &Name) -> Option<Extern> {
        match &**name {
            "std" | "core" => Some(Extern::Standard(name.clone())),
            name => {
                self.graph.packages[package].dependencies.get(name).copied().map(Extern::Package)
            }
        }
    }

    /// The last `macro_rules!` of this name, and those before it while the judge may lack that one.
    fn earlier_macros(&self, name: &Name, last: Option<ItemId>) -> Found {
        let mut found = Found::default();
        for item in
            self.macros_from(last).filter(|&item| self.items[item].name.as_ref() == Some(name))
        {
            found.merge(Found::of(Target::Item(item)));
            if self.ancestry(item).all(|item| self.items[item].conditions.is_empty()) {
                break;
            }
        }
        found
    }

    fn used_macro(&mut self, package: PackageId, name: &Name) -> Option<(Start, Found)> {
        for (other, only) in self.crates[&package].macro_uses.clone().into_iter().rev() {
            let root = self.enter(&Extern::Package(other));
            let is_taken = only.is_none_or(|names| names.iter().any(|listed| listed.is(name)));
            if let Some(scope) = self.scope_of(root).filter(|_| is_taken) {
                let found = self.lookup(scope, name, Namespace::Macro, self.crates[&package].scope);
                if found.targets.iter().any(|target| target.item().is_some()) {
                    return Some((Start::MacroUse, found));
                }
            }
        }
        None
    }

    fn module_itself(&self, scope: Option<ScopeId>) -> Found {
        let module = scope.and_then(|scope| self.scopes[self.module_of(scope)].item);
        module.map(|module| Found::of(Target::Item(module))).unwrap_or_default()
    }

    fn parent_module(&self, scope: ScopeId) -> Found {
        self.module_itself(self.scopes[scope].parent)
    }
}

impl Found {
    fn of(target: Target) -> Found {
        Found { targets: vec![target], via: target.item().into_iter().collect(), open: Vec::new() }
    }

    /// Takes `word` to come from each glob over something outside that `may_offer` it.
    fn take_open(&mut self, word: &Token, may_offer: impl Fn(bool) -> bool) {
        for (is_std, globs) in self.open.clone().into_iter().filter(|open| may_offer(open.0)) {
            let may_be_trait = word.name().is_some_and(|name| name.starts_with(char::is_uppercase));
            self.merge(Found { via: globs, ..Found::of(Target::Outside { is_std, may_be_trait }) });
        }
    }
}

/// The last of `segments`, which lead outside.
fn outside(is_std: bool, segments: &[Token]) -> Found {
    let name = segments.last().and_then(Token::name).map_or("", |name| name);
    let is_in_std = || {
        STD_TRAITS.split(' ').any(|known| known == name)
            || (segments.iter().any(|segment| segment.is_any(&["ops", "os", "prelude"]))
                && !OPS_TYPES.split(' ').any(|known| known == name))
    };
    let may_be_trait = name.starts_with(char::is_uppercase) && (!is_std || is_in_std());
    Found::of(Target::Outside { is_std, may_be_trait })
}
