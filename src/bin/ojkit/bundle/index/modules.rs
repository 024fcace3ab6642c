//! Crates and modules, and the files that they are in.

use std::path::{Path, PathBuf};

use super::{Context, Crate, Index, Item, ItemId, Kind};
use crate::bundle::syntax::cfg::Configured;
use crate::bundle::syntax::item::{Attribute, Syntax};
use crate::bundle::syntax::{FileId, Place, Token};
use crate::bundle::{PackageId, SOLUTION};

impl Index<'_> {
    /// The root module of `package`, which is read now if it has not been.
    pub(crate) fn root(&mut self, package: PackageId) -> ItemId {
        if let Some(known) = self.crates.get(&package) {
            return known.root;
        }
        let path = &self.graph.packages[package].root;
        let (root, scope) = (self.items.len(), self.scopes.len());
        self.new_scope(package, None, Some(root));
        let context = Context { scope, ..Context::default() };
        self.push(Item::new(Kind::Off, &context));
        let (aliases, macro_uses) = Default::default();
        self.crates.insert(package, Crate { root, scope, aliases, macro_uses, last_macro: None });
        let text = match package {
            SOLUTION => Ok(self.graph.text.clone()),
            _ => self.read_text(package, path),
        };
        match text.and_then(|text| self.add_file(package, path, &text, None)) {
            Err(error) => self.items[root].kind = Kind::Broken(error),
            Ok(file) => {
                let end = Place { file, start: 0, end: 0 };
                self.items[root].kind = Kind::Module { scope, file: Some(file), end };
                let outer = std::mem::take(&mut self.waiting);
                let mut inside = self.in_file(file, root, &context);
                inside.is_fixed = package == SOLUTION;
                let tokens = self.files[file].tokens.clone();
                self.items[root].attributes = Attribute::leading(&tokens, true).0;
                self.declare_all(&tokens, &mut inside);
                self.expand_waiting();
                self.waiting = outer;
                self.crates.entry(package).and_modify(|known| known.last_macro = inside.last_macro);
            }
        }
        // Imports were followed while names were still missing.
        self.imports.forget();
        root
    }

    /// Whether `item` is within the text of the file at `path`.
    pub(super) fn is_inside(&self, item: ItemId, path: &Path) -> bool {
        self.ancestry(item).any(|outer| match self.items[outer].kind {
            Kind::Module { file: Some(file), .. } | Kind::Spliced { file, .. } => {
                let open = &self.files[file].path;
                open.file_name() == path.file_name()
                    && (open == path
                        || open
                            .canonicalize()
                            .is_ok_and(|open| path.canonicalize().is_ok_and(|path| open == path)))
            }
            _ => false,
        })
    }

    /// The context for the items of `file`, which belong to `parent`.
    pub(super) fn in_file(&self, file: FileId, parent: ItemId, outer: &Context) -> Context {
        let folder = self.files[file].path.parent().map(PathBuf::from).unwrap_or_default();
        Context {
            is_fixed: false,
            is_expanded: false,
            module_folder: folder.clone(),
            path_folder: folder,
            ..outer.within(parent)
        }
    }

    pub(super) fn declare_module(
        &mut self,
        id: ItemId,
        syntax: &Syntax,
        outer: Configured,
        context: &mut Context,
    ) {
        let package = self.package_of(id);
        let (file, mut inside) = match self.open_module(id, syntax, &outer, context) {
            Ok(opened) => opened,
            Err(error) => {
                self.items[id].kind = Kind::Broken(error);
                return self.bind(context.scope, id);
            }
        };
        let tokens = match file {
            Some(file) => self.files[file].tokens.clone(),
            None => syntax.body().and_then(Token::contents).cloned().unwrap_or_default(),
        };
        let inner = self.configure(package, &Attribute::leading(&tokens, true).0);
        // The solution's own text needs a file for each of its modules, even one that is off.
        if inner.is_off && !(context.is_fixed && file.is_some()) {
            return;
        }
        let last = syntax.tokens[syntax.tokens.len() - 1].place;
        let end = Place { start: last.end - 1, ..last };
        inside.scope = self.new_scope(package, Some(context.scope), Some(id));
        let item = &mut self.items[id];
        (item.kind, item.tokens) = (Kind::Module { scope: inside.scope, file, end }, [].into());
        item.conditions.extend_from_slice(&inner.open);
        if !inner.is_off {
            self.bind(context.scope, id);
            self.declare_all(&tokens, &mut inside);
        }
        if outer.get("macro_use").or(inner.get("macro_use")).is_some() {
            context.last_macro = inside.last_macro;
        }
    }

    /// The module's file, unless it is inline, and the context for its items.
    fn open_module(
        &mut self,
        id: ItemId,
        syntax: &Syntax,
        attributes: &Configured,
        context: &Context,
    ) -> Result<(Option<FileId>, Context), String> {
        let (package, name) = (self.package_of(id), syntax.name().unwrap_or_default());
        let place = syntax.tokens[0].place;
        if attributes.uncertain.iter().any(|attribute| attribute.is("path")) {
            let message = "this module's file depends on the judge's machine; declare it once for each file, under `#[cfg]`";
            return Err(self.fault(place, message));
        }
        let given = attributes.get("path").and_then(|path| path.tokens.get(2)?.string());
        let given = given.map(|path| context.path_folder.join(path));
        let folder = context.module_folder.join(&*name);
        if syntax.body().is_some() {
            let folder = given.unwrap_or(folder);
            let (module_folder, path_folder) = (folder.clone(), folder);
            return Ok((None, Context { module_folder, path_folder, ..context.within(id) }));
        }
        let usual = [context.module_folder.join(format!("{name}.rs")), folder.join("mod.rs")];
        let found = usual.iter().find(|path| self.graph.packages[package].has_file(path));
        let path: &Path = given.as_ref().or(found).ok_or_else(|| {
            let wanted = usual[0].display();
            self.fault(place, format!("there is no file for module `{name}`; create {wanted}"))
        })?;
        if self.is_inside(id, path) {
            return Err(self.fault(place, format!("module `{name}` is inside itself")));
        }
        let file = self.read_file(package, path, place)?;
        let mut inside = self.in_file(file, id, context);
        if given.is_none() {
            inside.module_folder = folder;
        }
        Ok((Some(file), inside))
    }
}
