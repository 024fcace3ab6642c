//! What a resolved path keeps, and what is wrong with one that leads nowhere.

use super::scan::Scan;
use super::{Fact, Reach};
use crate::bundle::index::{Extern, ItemId, Kind, Namespace, Resolved, Start, Target, Usage};
use crate::bundle::syntax::{Path, Place, Token};
use crate::bundle::{Origin, SOLUTION};

/// What a path may start with, though nothing declares it: tools and primitive types.
const BUILT_IN: &str = "clippy rustfmt diagnostic rust_analyzer bool char str f16 f32 f64 f128 \
    i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";
/// Paths that mean one of AtCoder's crates, though the library has them too.
const ALSO_IN_A_CRATE: [&str; 1] = ["num::BigInt"];

impl Reach<'_> {
    /// Keeps all that `path` goes through, and sees that it means the same in the bundle.
    pub(super) fn take(&mut self, path: &Path, resolved: &Resolved, usage: Usage) {
        let targets = resolved.targets.iter().filter_map(Target::item);
        resolved.via.iter().copied().chain(targets).for_each(|item| self.keep(item));
        self.link(path, resolved, usage);
    }

    pub(super) fn follow_import(&mut self, id: ItemId) {
        let item = &self.index.items[id];
        let Kind::Import { path, is_glob } = &item.kind else { return };
        let usage = Usage { import: Some(id), ..Usage::code(item.scope, item.last_macro) };
        let namespaces = [Namespace::Type, Namespace::Value, Namespace::Macro];
        let (path, namespaces) = (path.clone(), &namespaces[..if *is_glob { 1 } else { 3 }]);
        let resolved: Vec<_> =
            namespaces.iter().map(|&namespace| self.index.resolve_import(id, namespace)).collect();
        if self.lacks_its_crate(&path, &resolved, usage) {
            return;
        }
        // A procedural macro that is imported and never used is no obstacle.
        let (procedural, usable): (Vec<_>, Vec<_>) = resolved
            .iter()
            .filter(|found| !found.targets.is_empty())
            .partition(|found| found.targets.iter().any(|&target| self.is_procedural(target)));
        if usable.is_empty() && !procedural.is_empty() {
            self.links.hidden.insert(id);
        } else if usable.is_empty() {
            // What it could reach lets the compiler name what is missing.
            self.take(&path, &resolved[0], usage);
            self.check(&path, &resolved, usage);
        }
        usable.into_iter().for_each(|found| self.take(&path, found, usage));
    }

    pub(super) fn is_procedural(&self, target: Target) -> bool {
        target.item().is_some_and(|item| {
            self.index.graph.packages[self.index.package_of(item)].is_proc_macro
        })
    }

    /// Notes the methods and associated items in a path such as `Dsu::new`.
    pub(super) fn note_members(&mut self, path: &Path, resolved: &Resolved, scan: &Scan) {
        let name_at = |at: usize| path.segments.get(at).and_then(Token::name).cloned();
        let mut members =
            resolved.members.iter().map(|&(target, at)| (Some(target), at)).collect::<Vec<_>>();
        if resolved.start == Start::Unknown {
            members.push((None, 1));
        }
        for (qualifier, at) in members {
            let Some(name) = name_at(at) else { continue };
            // In `T::Output::new`, nothing is known of the second type.
            (at + 1..).map_while(name_at).for_each(|later| _ = self.note(Fact::Member(later)));
            let is_type =
                at == 1 || name_at(at - 1).is_some_and(|last| last.starts_with(char::is_uppercase));
            let types = match qualifier {
                Some(Target::Outside { .. }) if !is_type => continue,
                Some(Target::Item(item)) => {
                    matches!(self.index.items[item].kind, Kind::Type { .. } | Kind::Trait)
                        .then(|| vec![item])
                }
                None if path.segments[0].is("Self") => self.self_types(scan),
                _ => Some(Vec::new()),
            };
            match types {
                Some(types) => {
                    types
                        .into_iter()
                        .for_each(|item| _ = self.note(Fact::MemberOf(item, name.clone())));
                    self.note(Fact::TraitMember(name));
                }
                None => _ = self.note(Fact::Member(name)),
            }
        }
    }

    /// The types whose own members `Self::` may name, if they are known.
    fn self_types(&mut self, scan: &Scan) -> Option<Vec<ItemId>> {
        let owner = self.index.items[scan.item].owner.filter(|_| !scan.has_inner_impl)?;
        if matches!(self.index.items[owner].kind, Kind::Trait) {
            return Some(Vec::new());
        }
        Some(self.header(owner).items().collect::<Vec<_>>()).filter(|types| !types.is_empty())
    }

    /// Complains of `num::gcd` where `ojkit::num::gcd` is meant, before any crate `num` is fetched.
    pub(super) fn lacks_its_crate(
        &mut self,
        path: &Path,
        resolved: &[Resolved],
        usage: Usage,
    ) -> bool {
        let packages = &self.index.graph.packages;
        let leads_outside = |found: &Resolved| match found.start {
            Start::Extern(Extern::Package(other)) => {
                matches!(packages[other].origin, Origin::Judge)
            }
            _ => found.start == Start::Unknown,
        };
        let [module, item, ..] = &path.segments[..] else { return false };
        let written = path.text(2);
        if self.index.scopes[usage.scope].package != SOLUTION
            || !resolved.iter().all(leads_outside)
            || ALSO_IN_A_CRATE.contains(&&*written)
        {
            return false;
        }
        let (Some(module), Some(item)) = (module.name(), item.name()) else { return false };
        let owner = packages[SOLUTION].dependencies.iter().find(|(_, package)| {
            let Some(root) = self.index.crates.get(package).map(|known| known.scope) else {
                return false;
            };
            let modules = self.index.lookup(root, module, Namespace::Type, usage.scope).targets;
            let scopes: Vec<_> =
                modules.into_iter().filter_map(|found| self.index.scope_of(found)).collect();
            scopes.into_iter().any(|scope| self.index.scopes[scope].names.contains_key(item))
        });
        let Some((owner, _)) = owner else { return false };
        let message = format!(
            "`{module}` is not in scope; write `{owner}::{written}`, or add `use {owner}::{module};`"
        );
        self.complaints.push(self.index.fault(path.segments[0].place, message));
        true
    }

    /// Complains of a path in the solution that means nothing in any namespace.
    pub(super) fn check(&mut self, path: &Path, resolved: &[Resolved], usage: Usage) {
        let Some(first) = path.segments.first() else { return };
        if self.index.scopes[usage.scope].package != SOLUTION {
            return;
        }
        if resolved.iter().all(|found| found.start == Start::Unknown) {
            let name = path.text(1);
            if name.starts_with(char::is_lowercase)
                && !BUILT_IN.split(' ').any(|known| known == name)
            {
                self.unknown_crate(first.place, name);
            }
        } else if let Some(at) = resolved[0].missing
            && resolved.iter().all(|found| found.missing.is_some())
        {
            let (module, name) =
                (path.text(at), path.segments[at].name().cloned().unwrap_or_default());
            let message = format!("`{module}` has no `{name}` that a submission can use");
            self.complaints.push(self.index.fault(path.segments[at].place, message));
        }
    }

    pub(super) fn unknown_crate(&mut self, place: Place, name: String) {
        let message = format!(
            "`{name}` is not declared here, nor a crate that the solution depends on; to use a crate of that name, run `cargo add {name}` in a Cargo project"
        );
        if self.unknown_crates.insert(name) {
            self.complaints.push(self.index.fault(place, message));
        }
    }
}
