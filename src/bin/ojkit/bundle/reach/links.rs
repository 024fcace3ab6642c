//! What must change so that names mean in one crate what they meant in several.
//!
//! Each crate becomes a module of the bundle's root. A module that named another crate gets a
//! `use crate::that_crate;` at its end, so its own text can stay.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::Reach;
use crate::bundle::index::{
    Extern, Index, ItemId, Kind, Namespace, Resolved, STD_MODULES, ScopeId, Start, Target, Usage,
};
use crate::bundle::syntax::{FileId, Name, Path, Place, Token, TokenSlice, cfg};
use crate::bundle::{Origin, PackageId, SOLUTION};

#[derive(Clone, PartialEq)]
pub(crate) enum Replacement {
    Text(String),
    /// The file of an `include!`.
    Expression(FileId),
}

#[derive(Default)]
pub(crate) struct Links {
    pub(crate) replacements: BTreeMap<Place, Replacement>,
    /// Items to add to modules, by the place of the module's end.
    pub(crate) additions: BTreeMap<Place, BTreeSet<String>>,
    /// Kept imports that the bundle must not have as they are written.
    pub(crate) hidden: FxHashSet<ItemId>,
    /// The modules that crates become.
    pub(crate) module_names: FxHashMap<PackageId, String>,
    /// The crates that another one passes on with `pub use`.
    pub(crate) public: FxHashSet<PackageId>,
    /// For an exported macro, by the place of its name: the crates that call it. Its `crate` and
    /// its `cfg` are theirs.
    pub(crate) callers: FxHashMap<Place, BTreeSet<PackageId>>,
    /// The solution's macros, which the crates below it would see.
    pub(super) leaked: FxHashSet<Name>,
}

impl Links {
    pub(super) fn new(index: &Index) -> Links {
        let macros = index.macros_from(index.crates[&SOLUTION].last_macro);
        Links {
            leaked: macros.filter_map(|item| index.items[item].name.clone()).collect(),
            ..Links::default()
        }
    }

    pub(super) fn replace(&mut self, place: Place, text: String) {
        self.replacements.insert(place, Replacement::Text(text));
    }
}

impl Reach<'_> {
    pub(super) fn link(&mut self, path: &Path, resolved: &Resolved, usage: Usage) {
        let Some(first) = path.segments.first() else { return };
        let (package, name) = (self.index.scopes[usage.scope].package, path.text(1));
        let keeps_name = usage.import.filter(|&import| {
            path.segments.len() == 1 && self.index.items[import].name.as_deref() == Some(&name)
        });
        let alias = keeps_name.map_or(String::new(), |_| format!(" as {name}"));
        let start = path.colons.unwrap_or(first.place).to(first.place);
        match &resolved.start {
            Start::Extern(other) => match self.inlined(other) {
                Some(other) => {
                    let module = self.module_name(other);
                    if let Some(import) = keeps_name {
                        self.bind_crate(import, other);
                    } else if path.colons.is_some()
                        || self.hides_crate(usage.scope, &name, other, false)
                    {
                        self.links.replace(start, format!("crate::{module}"));
                    } else {
                        self.add_crate(usage.scope, "", other, &name);
                    }
                }
                None => self.link_outside(other, path, &alias, usage),
            },
            Start::Root
                if package != SOLUTION
                    || self.index.scopes[usage.scope].parent.is_some()
                    || path.colons.is_some() =>
            {
                let root = match package {
                    SOLUTION => "crate::".to_string(),
                    _ => format!("crate::{}::", self.module_name(package)),
                };
                path.colons
                    .into_iter()
                    .for_each(|colons| self.links.replace(colons, String::new()));
                self.links.replace(Place { end: first.place.start, ..first.place }, root);
            }
            Start::Earlier | Start::MacroUse => {
                for item in resolved.targets.iter().filter_map(Target::item) {
                    let Some(exported) = self.exported_name(item) else { continue };
                    if package == SOLUTION {
                        let condition = self.condition(self.index.ancestry(item));
                        self.add(
                            usage.scope,
                            format!("{condition}use crate::{exported} as {name};"),
                        );
                    } else {
                        self.links.replace(start, format!("crate::{exported}{alias}"));
                    }
                }
            }
            _ => {}
        }
    }

    /// The crate that `other` is, if it becomes a module.
    fn inlined(&mut self, other: &Extern) -> Option<PackageId> {
        let &Extern::Package(package) = other else { return None };
        if matches!(self.index.graph.packages[package].origin, Origin::Judge) {
            self.imported.insert(package);
            self.demand_every_trait();
            return None;
        }
        Some(package).filter(|&package| package != SOLUTION)
    }

    /// Sees to a crate that the judge has, under whatever name `path` knows it by.
    fn link_outside(&mut self, other: &Extern, path: &Path, alias: &str, usage: Usage) {
        let root = self.index.crates[&SOLUTION].scope;
        let real = match other {
            Extern::Package(SOLUTION) => return,
            Extern::Package(package) => self.index.graph.packages[*package].crate_name.clone(),
            Extern::Standard(name) => name.to_string(),
        };
        if real == "alloc" && !self.index.scopes[root].names.contains_key("alloc") {
            self.add(root, "extern crate alloc;".to_string());
        }
        let first = &path.segments[0];
        if !first.is_any(&[&real, "std"]) && self.index.scopes[usage.scope].package != SOLUTION
            || !first.is(&real) && matches!(other, Extern::Package(_))
        {
            self.links.replace(
                path.colons.unwrap_or(first.place).to(first.place),
                format!("::{real}{alias}"),
            );
        }
    }

    pub(super) fn link_extern_crate(&mut self, id: ItemId) {
        let item = &self.index.items[id];
        let Kind::ExternCrate(other) = &item.kind else { return };
        let Some(other) = other.clone() else {
            let name = Path::of(item.tokens[2].clone());
            return self.unknown_crate(name.segments[0].place, name.text(1));
        };
        if let Some(package) = self.inlined(&other) {
            self.bind_crate(id, package);
        } else if let Extern::Package(package) = other
            && self.takes_judges_macros(id)
        {
            let name = &self.index.graph.packages[package].crate_name;
            self.add(
                self.index.crates[&SOLUTION].scope,
                format!("#[macro_use]\nextern crate {name} as _;"),
            );
        }
    }

    /// Whether it is a library's `#[macro_use] extern crate` of one that the judge has.
    pub(super) fn takes_judges_macros(&self, id: ItemId) -> bool {
        let item = &self.index.items[id];
        matches!(item.kind, Kind::ExternCrate(Some(Extern::Package(other)))
            if matches!(self.index.graph.packages[other].origin, Origin::Judge))
            && self.index.package_of(id) != SOLUTION
            && item.attributes.iter().any(|attribute| attribute.is("macro_use"))
    }

    /// Puts an import of its module in the place of `extern crate name;` or `use name;`.
    fn bind_crate(&mut self, id: ItemId, package: PackageId) {
        self.links.hidden.insert(id);
        let item = &self.index.items[id];
        let (scope, name) = (item.scope, item.name.clone().unwrap_or_default());
        let visibility = match item.visible_in {
            None => "pub ",
            Some(limit) if limit != self.index.module_of(scope) => "pub(crate) ",
            Some(_) => "",
        };
        if !self.index.graph.packages[package].is_proc_macro && &*name != "_" {
            let root = self.index.root(package);
            self.keep(root);
            self.links.public.extend((visibility == "pub ").then_some(package));
            self.add_crate(scope, visibility, package, &name);
        }
    }

    fn add_crate(&mut self, scope: ScopeId, visibility: &str, package: PackageId, name: &str) {
        let module = self.module_name(package);
        if name != module {
            self.add(scope, format!("{visibility}use crate::{module} as {name};"));
        } else if self.index.module_of(scope) != self.index.crates[&SOLUTION].scope {
            self.add(scope, format!("{visibility}use crate::{module};"));
        }
    }

    pub(super) fn add(&mut self, scope: ScopeId, item: String) {
        let module = self.index.scopes[self.index.module_of(scope)].item;
        if let Some(&Kind::Module { end, .. }) = module.map(|module| &self.index.items[module].kind)
        {
            self.links.additions.entry(end).or_default().insert(item);
        }
    }

    /// Whether `name` is something else than `package` in the module of `scope`.
    fn hides_crate(
        &mut self,
        scope: ScopeId,
        name: &str,
        package: PackageId,
        by_glob: bool,
    ) -> bool {
        let (module, root) = (self.index.module_of(scope), Target::Item(self.index.root(package)));
        (by_glob || self.index.scopes[module].names.contains_key(name))
            && self
                .index
                .lookup(module, name, Namespace::Type, module)
                .targets
                .iter()
                .any(|&found| found != root)
    }

    /// Whether `scope` has a `use other::name`, which a module of that name would clash with.
    fn imports_from_elsewhere(&self, scope: ScopeId, name: &str) -> bool {
        let mut items = self.index.scopes[scope].names.get(name).into_iter().flatten();
        items.any(|&item| matches!(&self.index.items[item].kind, Kind::Import { path, .. } if path.text(1) != name))
    }

    /// The name of the module that `package` becomes: the one that the solution knows it by, or its
    /// own, unless that is taken.
    pub(crate) fn module_name(&mut self, package: PackageId) -> String {
        if let Some(known) = self.links.module_names.get(&package) {
            return known.clone();
        }
        let packages = &self.index.graph.packages;
        let (direct, source) = (&packages[SOLUTION].dependencies, &packages[package]);
        let given = direct.iter().find(|(_, id)| **id == package).map(|(name, _)| name);
        let mut name = given.unwrap_or(&source.crate_name).clone();
        let root = self.index.crates[&SOLUTION].scope;
        while direct.get(&name).is_some_and(|&other| other != package)
            || (given.is_none() && STD_MODULES.split(' ').any(|known| known == name))
            || self.links.module_names.values().any(|used| *used == name)
            || self.hides_crate(root, &name, package, true)
            || self.imports_from_elsewhere(root, &name)
        {
            name += "_crate";
        }
        self.links.module_names.insert(package, name.clone());
        name
    }

    /// The `#[cfg]` attributes that decide on the judge whether all of `items` exist.
    pub(crate) fn condition(&self, items: impl Iterator<Item = ItemId>) -> String {
        let mut attributes = String::new();
        for item in items {
            for tokens in &self.index.items[item].conditions {
                attributes +=
                    &format!("#[cfg({})] ", self.open_part(tokens, self.index.package_of(item)));
            }
        }
        attributes
    }

    fn open_part(&self, condition: &[Token], package: PackageId) -> String {
        let value = cfg::evaluate(condition, &mut |flag| self.index.flag(package, flag));
        match (value, condition.get(1).and_then(Token::contents)) {
            (Some(true), _) => "all()".to_string(),
            (Some(false), _) => "any()".to_string(),
            (None, None) => self.index.print(condition, package),
            (None, Some(parts)) => {
                let parts: Vec<_> =
                    parts.comma_separated().map(|part| self.open_part(part, package)).collect();
                format!("{}({})", self.index.print(&condition[..1], package), parts.join(", "))
            }
        }
    }
}
