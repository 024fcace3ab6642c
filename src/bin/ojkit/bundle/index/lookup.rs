//! What one name means in one scope, through imports and globs.
//!
//! A name may have several meanings, as under `#[cfg(unix)]` and `#[cfg(windows)]`; all count.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Extern, Index, ItemId, Kind, ScopeId, Usage};
use crate::bundle::Origin;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Namespace {
    Type,
    Value,
    Macro,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Target {
    Item(ItemId),
    /// Something in `std`, or in a crate that the judge has. Its sources are not read.
    Outside {
        is_std: bool,
        may_be_trait: bool,
    },
}

impl Target {
    pub(crate) fn item(&self) -> Option<ItemId> {
        match *self {
            Target::Item(item) => Some(item),
            Target::Outside { .. } => None,
        }
    }
}

#[derive(Default)]
pub(crate) struct Found {
    pub(crate) targets: Vec<Target>,
    /// The imports and items that lead there.
    pub(crate) via: Vec<ItemId>,
    /// Globs over something outside, which may offer the name too: whether each is over `std`, and
    /// the globs that lead to it.
    pub(super) open: Vec<(bool, Vec<ItemId>)>,
}

impl Found {
    pub(super) fn merge(&mut self, other: Found) {
        for target in other.targets {
            if !self.targets.contains(&target) {
                self.targets.push(target);
            }
        }
        self.via.extend(other.via);
        self.open.extend(other.open);
    }
}

/// What imports stand for. One that is being followed stands for nothing, which ends any circle.
#[derive(Default)]
pub(super) struct ImportCache {
    targets: FxHashMap<(ItemId, Namespace), Vec<Target>>,
    /// Imports that led nowhere, perhaps only because another was being followed.
    doubtful: Vec<(ItemId, Namespace)>,
    depth: usize,
}

impl ImportCache {
    pub(super) fn forget(&mut self) {
        self.targets.retain(|_, targets| targets.is_empty());
    }
}

impl Index<'_> {
    /// What `name` means in `scope`, to code in `asker`.
    pub(crate) fn lookup(
        &mut self,
        scope: ScopeId,
        name: &str,
        namespace: Namespace,
        asker: ScopeId,
    ) -> Found {
        self.search(scope, name, namespace, Some(asker), &mut FxHashSet::default())
    }

    fn search(
        &mut self,
        scope: ScopeId,
        name: &str,
        namespace: Namespace,
        asker: Option<ScopeId>,
        seen: &mut FxHashSet<ScopeId>,
    ) -> Found {
        let (mut found, mut hides_globs) = (Found::default(), false);
        let is_enum = self.scopes[scope]
            .item
            .is_some_and(|item| matches!(self.items[item].kind, Kind::Type { .. }));
        for item in self.scopes[scope].names.get(name).cloned().unwrap_or_default() {
            let targets = match is_enum {
                true if namespace != Namespace::Macro => vec![Target::Item(item)],
                _ => self.meaning(item, namespace),
            };
            // What is outside may be in another namespace.
            hides_globs |= targets.iter().any(|target| target.item().is_some())
                && self.items[item].conditions.is_empty();
            if !targets.is_empty() && self.is_visible(item, asker) {
                found.merge(Found { targets, via: vec![item], open: Vec::new() });
            }
        }
        if hides_globs || self.scopes[scope].globs.is_empty() || !seen.insert(scope) {
            return found;
        }
        // A glob passes on only what both its own module and the asker may see.
        let both = asker.and_then(|asker| {
            self.outward(scope).find(|&common| self.outward(asker).any(|other| other == common))
        });
        for glob in self.scopes[scope].globs.clone() {
            if !self.is_visible(glob, asker) {
                continue;
            }
            for target in self.meaning(glob, Namespace::Type) {
                if let Target::Outside { is_std, .. } = target {
                    found.open.push((is_std, vec![glob]));
                } else if let Some(inner) =
                    self.scope_of(target).filter(|inner| !seen.contains(inner))
                {
                    let mut offered = self.search(inner, name, namespace, both, seen);
                    offered.via.extend((!offered.targets.is_empty()).then_some(glob));
                    offered.open.iter_mut().for_each(|(_, globs)| globs.push(glob));
                    found.merge(offered);
                }
            }
        }
        found
    }

    fn is_visible(&self, item: ItemId, asker: Option<ScopeId>) -> bool {
        self.items[item].visible_in.is_none_or(|limit| {
            asker.is_some_and(|asker| self.outward(asker).any(|scope| scope == limit))
        })
    }

    /// The names inside a module or an enum.
    pub(crate) fn scope_of(&self, target: Target) -> Option<ScopeId> {
        match self.items[target.item()?].kind {
            Kind::Module { scope, .. } => Some(scope),
            Kind::Type { variants, .. } => variants,
            _ => None,
        }
    }

    /// What the name of `item` stands for in `namespace`.
    pub(crate) fn meaning(&mut self, item: ItemId, namespace: Namespace) -> Vec<Target> {
        let is_named = match (&self.items[item].kind, namespace) {
            (Kind::Import { .. }, _) => return self.follow_import(item, namespace),
            (Kind::ExternCrate(Some(other)), Namespace::Type) => {
                return vec![self.enter(&other.clone())];
            }
            (Kind::Macro { .. } | Kind::ProcMacro, _) => namespace == Namespace::Macro,
            (Kind::Value, _) => namespace == Namespace::Value,
            (Kind::Type { is_value: true, .. } | Kind::Unknown, _) => namespace != Namespace::Macro,
            (
                Kind::Module { .. }
                | Kind::Type { .. }
                | Kind::Alias
                | Kind::Trait
                | Kind::Broken(_),
                _,
            ) => namespace == Namespace::Type,
            _ => false,
        };
        if is_named { vec![Target::Item(item)] } else { Vec::new() }
    }

    /// The root of another crate.
    pub(super) fn enter(&mut self, other: &Extern) -> Target {
        match *other {
            Extern::Package(package)
                if !matches!(self.graph.packages[package].origin, Origin::Judge) =>
            {
                Target::Item(self.root(package))
            }
            _ => Target::Outside {
                is_std: matches!(other, Extern::Standard(_)),
                may_be_trait: false,
            },
        }
    }

    fn follow_import(&mut self, import: ItemId, namespace: Namespace) -> Vec<Target> {
        let key = (import, namespace);
        if let Some(targets) = self.imports.targets.get(&key) {
            return targets.clone();
        }
        self.imports.targets.insert(key, Vec::new());
        self.imports.depth += 1;
        let targets = self.resolve_import(import, namespace).targets;
        let cache = &mut self.imports;
        cache.depth -= 1;
        cache.doubtful.extend(targets.is_empty().then_some(key));
        cache.targets.insert(key, targets.clone());
        if cache.depth == 0 {
            cache.doubtful.drain(..).for_each(|key| drop(cache.targets.remove(&key)));
        }
        targets
    }

    pub(crate) fn resolve_import(
        &mut self,
        import: ItemId,
        namespace: Namespace,
    ) -> super::Resolved {
        let item = &self.items[import];
        let Kind::Import { path, .. } = &item.kind else { return Default::default() };
        let usage = Usage { import: Some(import), ..Usage::code(item.scope, item.last_macro) };
        let (path, key) = (path.clone(), (import, Namespace::Type));
        // In `use heap::heap`, the first word is not the one being imported.
        let known = self.imports.targets.insert(key, Vec::new());
        let resolved = self.resolve(&path, namespace, usage);
        self.imports.targets.remove(&key);
        self.imports.targets.extend(known.map(|targets| (key, targets)));
        resolved
    }
}
