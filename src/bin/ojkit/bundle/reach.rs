//! Which library modules a solution needs.
//!
//! A module is needed if a path leads to it, from the solution or from a needed module. A module
//! that adds methods to a type from elsewhere, as `io::text` adds `word` to `Input`, is needed if
//! both names are mentioned. Imports count for their whole file, which can only keep too much.

use std::collections::BTreeSet;

use anyhow::Result;

use super::library::{Kept, Library, ModulePath, child_path, is_crate};
use super::references::{Kind, Reference, References};
use super::solution::Solution;

/// Imports of imports are followed this far.
const MAX_HOPS: usize = 6;

pub(super) struct Reach<'a> {
    library: &'a Library,
    pub(super) kept: Kept,
    words: BTreeSet<&'a str>,
    members: BTreeSet<&'a str>,
}

/// A file, for resolving the first segments of its paths.
struct Scope<'a> {
    references: &'a References,
    /// Where a library file is; `None` for the solution.
    module: Option<&'a [String]>,
    /// The library modules that it imports everything from.
    globs: Vec<ModulePath>,
}

impl<'a> Reach<'a> {
    pub(super) fn from_solution(library: &'a Library, solution: &'a Solution) -> Result<Self> {
        let mut reach = Reach {
            library,
            kept: Kept::default(),
            words: BTreeSet::new(),
            members: BTreeSet::new(),
        };
        let scope = reach.enter(&solution.references, None);
        for reference in &solution.references.paths {
            reach
                .check(&scope, reference)
                .map_err(|message| solution.error(reference.span, message))?;
        }
        reach.follow_all(&scope);
        while let Some(path) = reach.next_extension() {
            reach.keep(path);
        }
        let called = |name: &_| {
            reach
                .kept
                .modules
                .iter()
                .any(|path| library.modules[path].references.macros_called.contains(name))
        };
        if let Some(name) = solution.references.macros_defined.iter().find(|name| called(name)) {
            return Err(solution.error(
                name.span(),
                format!("the library below would pick up this `{name}!`; rename it"),
            ));
        }
        Ok(reach)
    }

    pub(super) fn crates(&self) -> impl Iterator<Item = &String> {
        self.kept.modules.iter().filter(|path| path.len() == 1).map(|path| &path[0])
    }

    fn enter(&mut self, references: &'a References, module: Option<&'a [String]>) -> Scope<'a> {
        self.words.extend(references.words.iter().map(String::as_str));
        self.members.extend(references.members.iter().map(String::as_str));
        let mut scope = Scope { references, module, globs: Vec::new() };
        for _ in 0..MAX_HOPS {
            let globs = references.paths.iter().filter(|path| path.kind == Kind::Glob);
            let targets = globs.flat_map(|glob| self.absolute(&scope, &glob.segments, MAX_HOPS));
            scope.globs = targets.filter(|path| self.library.modules.contains_key(path)).collect();
        }
        scope
    }

    /// Every path from a crate's name that `path` may stand for in `scope`.
    fn absolute(&self, scope: &Scope, path: &[String], hops: usize) -> BTreeSet<Vec<String>> {
        let Some((first, rest)) = path.split_first().filter(|_| hops > 0) else {
            return BTreeSet::new();
        };
        let is_local = scope.references.declared.contains(first);
        let from = |start: &[String]| BTreeSet::from([[start, rest].concat()]);
        match (first.as_str(), scope.module) {
            ("crate", Some(module)) => return from(&module[..1]),
            ("self", Some(module)) => return from(module),
            ("super", Some(module)) if rest.first().is_some_and(|next| next == "super") => {
                let parent = Scope {
                    module: Some(&module[..module.len() - 1]),
                    globs: Vec::new(),
                    ..*scope
                };
                return self.absolute(&parent, rest, hops);
            }
            ("super", Some(module)) => return from(&module[..module.len() - 1]),
            (_, Some(module)) if is_local => return from(&child_path(module, first)),
            ("crate" | "self" | "super", None) => return self.absolute(scope, rest, hops),
            (name, _) if is_crate(name) && !is_local => return from(&path[..1]),
            _ => {}
        }
        let mut found = if is_local { self.absolute(scope, rest, hops) } else { BTreeSet::new() };
        for import in scope.imports_of(first) {
            found.extend(self.absolute(scope, &[&import.segments, rest].concat(), hops - 1));
        }
        // An import by name hides what a glob offers, but only in its own module, which is not
        // tracked. So the glob is still followed, and `check` does not hold it against the file.
        let offers = |module: &&ModulePath| {
            self.library.modules[*module].names.get(first).is_some_and(|name| name.public)
        };
        found.extend(scope.globs.iter().filter(offers).map(|module| [module, path].concat()));
        found
    }

    /// Checks a path in the solution, unless its first segment may mean several things.
    fn check(&self, scope: &Scope, reference: &Reference) -> Result<(), String> {
        let first = &reference.segments[0];
        let meanings: BTreeSet<_> =
            scope.imports_of(first).map(|import| &import.segments).collect();
        let targets = self.absolute(scope, &reference.segments, MAX_HOPS);
        let leads_outside = |path: &&Vec<String>| self.absolute(scope, path, MAX_HOPS).is_empty();
        let is_ambiguous = meanings.len() > 1
            || meanings.iter().any(leads_outside)
            || scope.references.declared.contains(first);
        if targets.is_empty() {
            return super::outside::check(scope.references, reference);
        } else if is_ambiguous {
            return Ok(());
        }
        let results: Vec<_> =
            targets.iter().map(|path| self.check_absolute(path, &reference.kind)).collect();
        results.into_iter().reduce(Result::or).unwrap_or(Ok(()))
    }

    fn check_absolute(&self, path: &[String], kind: &Kind) -> Result<(), String> {
        for depth in 1..=path.len() {
            let Some(module) = self.library.modules.get(&path[..depth]) else { return Ok(()) };
            let place = path[..depth].join("::");
            match path.get(depth) {
                Some(next) if !module.names.get(next).is_some_and(|name| name.public) => {
                    return Err(format!("`{place}` has no `{next}` that a submission can use"));
                }
                None if *kind == Kind::Unfinished => {
                    return Err(format!(
                        "cannot tell what this macro takes from `{place}`; import it outside the macro"
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn follow_all(&mut self, scope: &Scope) {
        let words = scope
            .references
            .words
            .iter()
            .filter(|_| !scope.globs.is_empty())
            .map(std::slice::from_ref);
        for path in scope.references.paths.iter().map(|path| &path.segments[..]).chain(words) {
            self.absolute(scope, path, MAX_HOPS).iter().for_each(|target| self.follow(target));
        }
    }

    /// Keeps the modules and re-exports along `path`. One name may be both.
    fn follow(&mut self, path: &[String]) {
        for depth in 1..=path.len() {
            let Some((place, module)) = self.library.modules.get_key_value(&path[..depth]) else {
                return;
            };
            self.keep(place);
            let name = path.get(depth).and_then(|name| module.names.get(name));
            if let Some((index, target)) = name.and_then(|name| name.export.as_ref())
                && self.kept.exports.insert((place.clone(), *index))
            {
                let scope = Scope {
                    references: &module.references,
                    module: Some(place),
                    globs: Vec::new(),
                };
                self.absolute(&scope, target, MAX_HOPS)
                    .iter()
                    .for_each(|target| self.follow(target));
            }
        }
    }

    fn keep(&mut self, path: &[String]) {
        if let Some((path, module)) = self.library.modules.get_key_value(path)
            && self.kept.modules.insert(path.clone())
        {
            self.keep(&path[..path.len() - 1]);
            let scope = self.enter(&module.references, Some(path));
            self.follow_all(&scope);
        }
    }

    fn next_extension(&self) -> Option<&'a ModulePath> {
        let is_used = |(owner, method): &(String, String)| {
            self.words.contains(owner.as_str()) && self.members.contains(method.as_str())
        };
        let candidates =
            self.library.modules.iter().filter(|(path, _)| !self.kept.modules.contains(*path));
        let mut near = candidates
            .filter(|(path, _)| path.get(..2).is_some_and(|top| self.kept.modules.contains(top)));
        near.find(|(_, module)| module.extensions.iter().any(is_used)).map(|(path, _)| path)
    }
}

impl Scope<'_> {
    fn imports_of(&self, name: &str) -> impl Iterator<Item = &Reference> {
        self.references
            .paths
            .iter()
            .filter(move |path| matches!(&path.kind, Kind::Import(bound) if bound == name))
    }
}
