//! What must change so that macros mean in one crate what they meant in several.
//!
//! An exported macro always lands in the root, so it is renamed after its crate, and that crate's
//! module gives it its name back.

use anyhow::{Result, bail};

use super::Reach;
use crate::bundle::SOLUTION;
use crate::bundle::index::{ItemId, Kind, Resolved, Start, Target, Usage};
use crate::bundle::syntax::{self, Path, Token, TokenSlice, cfg};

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
            if let Kind::Macro { exported: Some(name), .. } = &self.index.items[item].kind {
                self.links.callers.entry(name.place).or_default().insert(package);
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

    /// A macro has one text in the bundle, so its features must be settled once for all its calls.
    pub(super) fn check_features_in_macros(&mut self) -> Result<()> {
        let kept: Vec<_> = (0..self.index.items.len()).filter(|&id| self.is_kept(id)).collect();
        for id in kept {
            let (index, item) = (&self.index, &self.index.items[id]);
            let (Kind::Macro { exported, .. }, Some(first)) = (&item.kind, item.tokens.first())
            else {
                continue;
            };
            let own = [index.package_of(id)].into();
            let callers = exported
                .as_ref()
                .and_then(|name| self.links.callers.get(&name.place))
                .unwrap_or(&own);
            let differs = |tokens: &[Token]| {
                let value = |condition, &package| {
                    cfg::evaluate(condition, &mut |flag| index.flag(package, flag))
                };
                condition_at(tokens).is_some_and(|condition| {
                    callers.iter().any(|caller| {
                        Some(value(condition, caller))
                            != callers.first().map(|first| value(condition, first))
                    })
                })
            };
            if item.tokens.anywhere(&differs) {
                bail!(index.fault(first.place, "this macro's `cfg` holds in one crate that calls it and not in another; give them the same features, or put the `cfg` on two definitions of the macro"));
            }
            let takes_a_feature = |tokens: &[Token]| {
                (tokens.has(0, "feature") && tokens.has(1, "=") && tokens.has(2, "$"))
                    || (tokens.has(1, "!")
                        && condition_at(tokens).is_some_and(|condition| condition.has(0, "$")))
            };
            let has_features = callers.iter().any(|&caller| {
                index.graph.packages[caller].features.iter().any(|feature| feature != "default")
            });
            if has_features && item.tokens.anywhere(&takes_a_feature) {
                self.warnings.push(index.fault(first.place, "a feature that this macro is given by name is off in the bundle; write the `cfg` out"));
            }
        }
        Ok(())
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

/// The condition of the `cfg(..)`, `cfg_attr(..)` or `cfg!(..)` that `tokens` start with.
fn condition_at(tokens: &[Token]) -> Option<&[Token]> {
    let group = tokens.get(1 + usize::from(tokens.has(1, "!")))?;
    group
        .contents()
        .filter(|_| tokens[0].is_any(&["cfg", "cfg_attr"]))
        .map(|condition| &condition[..])
}
