//! What must change so that macros mean in one crate what they meant in several.
//!
//! An exported macro always lands in the root, so it is renamed after its crate, and that crate's
//! module gives it its name back.

use super::Reach;
use crate::bundle::SOLUTION;
use crate::bundle::index::{ItemId, Kind, Resolved, Start, Target, Usage};
use crate::bundle::syntax::{self, Path, Token};

impl Reach<'_> {
    pub(super) fn link_macro_call(&mut self, path: &Path, resolved: &Resolved, usage: Usage) {
        let package = self.index.scopes[usage.scope].package;
        // Under `local_inner_macros`, `name!` is read as `$crate::name!`.
        if let [Token { kind: syntax::Kind::OwnCrate(owner), place }, name] = &path.segments[..]
            && *place == name.place
            && *owner != SOLUTION
        {
            let (module, name) = (self.module_name(*owner), Path::of(name.clone()).text(1));
            self.links.replace(*place, format!("$crate::{module}::{name}"));
        }
        for item in resolved.targets.iter().filter_map(Target::item) {
            if let Kind::Macro { exported: Some(name), .. } = &self.index.items[item].kind
                && self.index.package_of(item) != package
            {
                self.links.callers.insert(name.place, package);
            }
        }
        if let Some(word) = path.word().filter(|_| package != SOLUTION)
            && word.name().is_some_and(|name| self.links.leaked.contains(name))
        {
            let exported = resolved
                .targets
                .iter()
                .filter_map(Target::item)
                .find_map(|item| self.exported_name(item));
            match (&resolved.start, exported) {
                (_, Some(exported)) => self.links.replace(word.place, format!("crate::{exported}")),
                (Start::InScope, _) => {
                    self.links.replace(word.place, format!("self::{}", path.text(1)))
                }
                (Start::Unknown, _) => {
                    self.links.replace(word.place, format!("::std::{}", path.text(1)))
                }
                _ => {}
            }
        }
    }

    /// What an exported macro of a library is called in the bundle's root.
    pub(super) fn exported_name(&mut self, item: ItemId) -> Option<String> {
        let (package, name) = (self.index.package_of(item), self.index.items[item].name.clone()?);
        let is_exported =
            matches!(self.index.items[item].kind, Kind::Macro { exported: Some(_), .. });
        (is_exported && package != SOLUTION)
            .then(|| format!("__{}_{name}", self.module_name(package)))
    }

    pub(super) fn link_exported_macro(&mut self, id: ItemId) {
        let Some(exported) = self.exported_name(id) else { return };
        let Kind::Macro { exported: Some(word), .. } = &self.index.items[id].kind else { return };
        let (place, condition) = (word.place, self.condition(self.index.ancestry(id)));
        let name = &self.index.files[place.file].text[place.range()];
        let export = format!("{condition}pub use crate::{exported} as {name};");
        self.add(self.index.crates[&self.index.package_of(id)].scope, export);
        self.links.replace(place, exported);
    }
}
