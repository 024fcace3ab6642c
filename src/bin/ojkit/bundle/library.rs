//! The modules that may be submitted, without their tests and reference docs.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Item, Visibility};

use super::references::{Kind, References, imports};
use super::source::{Edit, Source};

/// The crates that a solution may use, and the folders of their sources.
pub(super) const CRATES: [(&str, &str); 3] = [
    ("ojkit", "src"),
    ("once_cell", "src/bin/ojkit/bundle/stand_ins/once_cell"),
    ("rustc_hash", "src/bin/ojkit/bundle/stand_ins/rustc_hash"),
];

pub(super) fn is_crate(name: &str) -> bool {
    CRATES.iter().any(|(known, _)| *known == name)
}

/// A crate's name, then modules.
pub(super) type ModulePath = Vec<String>;

pub(super) struct Library {
    pub(super) modules: BTreeMap<ModulePath, Module>,
}

pub(super) struct Module {
    source: Source,
    /// What its code mentions. Re-exports do not count until someone uses them.
    pub(super) references: References,
    pub(super) names: BTreeMap<String, Name>,
    /// The (type, method) pairs that it adds to types from other modules.
    pub(super) extensions: Vec<(String, String)>,
}

pub(super) struct Name {
    pub(super) public: bool,
    /// For a re-export: its item's index, and the path that it stands for.
    pub(super) export: Option<(usize, Vec<String>)>,
}

/// The parts of the library that go into a bundle.
#[derive(Default)]
pub(super) struct Kept {
    pub(super) modules: BTreeSet<ModulePath>,
    pub(super) exports: BTreeSet<(ModulePath, usize)>,
}

impl Library {
    pub(super) fn load(read: &dyn Fn(&str) -> Option<String>) -> Result<Library> {
        let mut library = Library { modules: BTreeMap::new() };
        for (name, folder) in CRATES {
            library.load_module(vec![name.to_string()], folder, read)?;
        }
        Ok(library)
    }

    fn load_module(
        &mut self,
        path: ModulePath,
        stem: &str,
        read: &dyn Fn(&str) -> Option<String>,
    ) -> Result<()> {
        let files = [".rs", "/mod.rs", "/lib.rs"].map(|ending| format!("{stem}{ending}"));
        let (file, text) = files
            .iter()
            .find_map(|file| Some((file, read(file)?)))
            .with_context(|| format!("cannot read {}", files[0]))?;
        let full = Source::parse(file, &text.replace("\r\n", "\n"))?;
        let text = if path == ["ojkit"] { submittable_modules(&full) } else { trimmed(&full) };
        let module = Module::new(Source::parse(file, &text)?);
        for item in &module.source.syntax.items {
            if let Item::Mod(child) = item
                && child.content.is_none()
            {
                let name = child.ident.to_string();
                self.load_module(child_path(&path, &name), &format!("{stem}/{name}"), read)?;
            }
        }
        self.modules.insert(path, module);
        Ok(())
    }

    /// A module's text, with its kept children inside it.
    pub(super) fn render(&self, path: &[String], kept: &Kept) -> String {
        let Module { source, references, .. } = &self.modules[path];
        let mut edits: Vec<Edit> = Vec::new();
        for (index, item) in source.syntax.items.iter().enumerate() {
            match item {
                Item::Mod(syn::ItemMod { ident, semi: Some(semi), .. }) => {
                    let child = child_path(path, &ident.to_string());
                    edits.push(match kept.modules.contains(&child) {
                        true => (
                            semi.span.byte_range(),
                            format!(" {{\n{}}}\n", self.render(&child, kept)),
                        ),
                        false => source.removal(item.span().byte_range()),
                    });
                }
                Item::Use(import)
                    if is_export(import) && !kept.exports.contains(&(path.to_vec(), index)) =>
                {
                    edits.push(source.removal(item.span().byte_range()));
                }
                // In a bundle the solution is part of the crate. It must not see these methods, or
                // they would take the place of its own traits' methods of the same name.
                Item::Impl(block) => edits.extend(
                    crate_visibilities(block).map(|word| (word, format!("in crate::{}", path[0]))),
                ),
                _ => {}
            }
        }
        for reference in &references.paths {
            match reference.segments[0].as_str() {
                "crate" => edits.push((reference.span.byte_range(), format!("crate::{}", path[0]))),
                name if is_crate(name) => {
                    edits.push((reference.span.byte_range(), format!("crate::{name}")))
                }
                _ => {}
            }
        }
        let text = source.edited(edits);
        let paragraphs =
            text.split("\n\n").map(|part| part.trim_matches('\n')).filter(|part| !part.is_empty());
        paragraphs.collect::<Vec<_>>().join("\n\n") + "\n"
    }
}

pub(super) fn child_path(parent: &[String], name: &str) -> ModulePath {
    [parent, &[name.to_string()]].concat()
}

impl Module {
    fn new(source: Source) -> Module {
        let (mut names, mut extensions) = (BTreeMap::new(), Vec::new());
        let mut references = References::of(&source);
        let mut define = |name: String, visibility: &Visibility, export| {
            names
                .insert(name, Name { public: matches!(visibility, Visibility::Public(_)), export });
        };
        for (index, item) in source.syntax.items.iter().enumerate() {
            match item {
                Item::Use(import) if is_export(import) => {
                    let range = item.span().byte_range();
                    references.paths.retain(|path| !range.contains(&path.span.byte_range().start));
                    for leaf in imports(import) {
                        if let Kind::Import(name) = leaf.kind {
                            define(name, &import.vis, Some((index, leaf.segments)));
                        }
                    }
                }
                Item::Impl(block) if block.trait_.is_none() => extensions.extend(methods(block)),
                // The stand-ins for `once_cell` get `Lazy` from a macro.
                Item::Macro(call)
                    if call
                        .mac
                        .path
                        .segments
                        .last()
                        .is_some_and(|last| last.ident == "cell_and_lazy") =>
                {
                    define("Lazy".to_string(), &Visibility::Public(Default::default()), None);
                }
                Item::Const(syn::ItemConst { ident, vis, .. })
                | Item::Enum(syn::ItemEnum { ident, vis, .. })
                | Item::Fn(syn::ItemFn { sig: syn::Signature { ident, .. }, vis, .. })
                | Item::Mod(syn::ItemMod { ident, vis, .. })
                | Item::Static(syn::ItemStatic { ident, vis, .. })
                | Item::Struct(syn::ItemStruct { ident, vis, .. })
                | Item::Trait(syn::ItemTrait { ident, vis, .. })
                | Item::Type(syn::ItemType { ident, vis, .. }) => {
                    define(ident.to_string(), vis, None)
                }
                _ => {}
            }
        }
        extensions.retain(|(owner, _)| !references.declared.contains(owner));
        Module { source, references, names, extensions }
    }
}

/// The `crate` of each `pub(crate) fn` in `block`.
fn crate_visibilities(block: &syn::ItemImpl) -> impl Iterator<Item = std::ops::Range<usize>> {
    block.items.iter().filter_map(|item| match item {
        syn::ImplItem::Fn(syn::ImplItemFn { vis: Visibility::Restricted(scope), .. })
            if scope.path.is_ident("crate") =>
        {
            Some(scope.path.span().byte_range())
        }
        _ => None,
    })
}

fn is_export(import: &syn::ItemUse) -> bool {
    !matches!(import.vis, Visibility::Inherited)
}

fn methods(block: &syn::ItemImpl) -> Vec<(String, String)> {
    let syn::Type::Path(owner) = &*block.self_ty else { return Vec::new() };
    let owner = owner.path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default();
    let method = |item: &syn::ImplItem| match item {
        syn::ImplItem::Fn(method) if !matches!(method.vis, Visibility::Inherited) => {
            Some((owner.clone(), method.sig.ident.to_string()))
        }
        _ => None,
    };
    block.items.iter().filter_map(method).collect()
}

/// The crate root, cut down to the modules that are marked as building on old compilers.
fn submittable_modules(root: &Source) -> String {
    let is_mark = |attribute: &syn::Attribute| {
        attribute.path().segments.last().is_some_and(|last| last.ident == "msrv")
    };
    let declaration = |item: &Item| match item {
        Item::Mod(module) if module.attrs.iter().any(is_mark) => {
            let public = if matches!(module.vis, Visibility::Public(_)) { "pub " } else { "" };
            Some(format!("{public}mod {};\n", module.ident))
        }
        _ => None,
    };
    root.syntax.items.iter().filter_map(declaration).collect()
}

/// The text without tests and docs, but for the first paragraph of the module's own.
fn trimmed(source: &Source) -> String {
    struct Docs(Vec<std::ops::Range<usize>>);
    impl Visit<'_> for Docs {
        fn visit_attribute(&mut self, attribute: &syn::Attribute) {
            if attribute.path().is_ident("doc") {
                self.0.push(attribute.span().byte_range());
            }
        }
    }
    let mut docs = Docs(Vec::new());
    docs.visit_file(&source.syntax);
    let summary = source.text.lines().take_while(|line| line.starts_with("//! ")).count();
    let cuts = docs.0.into_iter().skip(summary).chain(source.switched_off());
    source.edited(cuts.map(|range| source.removal(range)).collect())
}
