//! The user's own file: gathering its modules, and refusing what one file cannot hold.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail};
use proc_macro2::Span;
use syn::Item;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

use super::library::is_crate;
use super::references::{Kind, References};
use super::source::{Edit, Source, is_off};

/// Macros that read files or settings which a judge does not have.
const LOCAL_MACROS: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

pub(super) struct Solution {
    /// All its files as one.
    source: Source,
    /// For each line of `source`: the index of its file, and its line there.
    origins: Vec<(usize, usize)>,
    pub(super) files: Vec<PathBuf>,
    pub(super) references: References,
}

impl Solution {
    pub(super) fn load(path: &Path, text: &str) -> Result<Solution> {
        let (mut files, mut origins) = (Vec::new(), Vec::new());
        let whole =
            gather(path, text, path.parent().unwrap_or(Path::new("")), &mut files, &mut origins)?;
        let source = Source::parse(&path.display().to_string(), &whole)?;
        let solution = Solution { references: References::of(&source), source, origins, files };
        solution.check()?;
        Ok(solution)
    }

    pub(super) fn error(&self, span: Span, message: impl std::fmt::Display) -> Error {
        let (file, line) = self.origins.get(span.start().line - 1).copied().unwrap_or((0, 1));
        anyhow!("{}:{line}: {message}", self.files[file].display())
    }

    fn is_bundled(&self, name: &str) -> bool {
        is_crate(name) && !self.references.declared.contains(name)
    }

    fn check(&self) -> Result<()> {
        let References { values, paths, macros_called, .. } = &self.references;
        if !values.contains("main") {
            bail!("{}:1: there is no `fn main`", self.source.name);
        }
        if let Some(name) =
            macros_called.iter().find(|name| LOCAL_MACROS.iter().any(|known| name == known))
        {
            return Err(self.error(
                name.span(),
                format!("`{name}!` needs this machine; put its value in the file"),
            ));
        }
        for item in Outline::of(&self.source).extern_crates {
            let name = item.ident.to_string();
            if !is_crate(&name) && !["std", "core", "alloc", "self"].contains(&name.as_str()) {
                return Err(self.error(item.ident.span(), super::outside::unknown_crate(&name)));
            } else if is_crate(&name) && item.rename.is_some() {
                return Err(self.error(
                    item.ident.span(),
                    format!("rename `{name}` with `use`, not `extern crate`"),
                ));
            }
        }
        let mut bundled = paths.iter().filter(|path| self.is_bundled(&path.segments[0])).peekable();
        let forbids_unsafe = |attribute: &&syn::Attribute| {
            attribute.path().is_ident("forbid")
                && self.source.text[attribute.span().byte_range()].contains("unsafe_code")
        };
        if let (Some(attribute), Some(_)) =
            (self.source.syntax.attrs.iter().find(forbids_unsafe), bundled.peek())
        {
            return Err(self.error(
                attribute.span(),
                "`forbid` would cover the library too; write `deny(unsafe_code)`",
            ));
        }
        match bundled.find(|path| matches!((&path.segments[..], &path.kind), ([only], Kind::Import(name)) if only == name)) {
            Some(path) => Err(self.error(path.span, format!("`{}` is in scope already; remove this import of it", path.segments[0]))),
            None => Ok(()),
        }
    }

    /// The text, changed only where a crate's name would no longer resolve.
    pub(super) fn render(&self) -> String {
        let Outline { modules, macros, extern_crates } = Outline::of(&self.source);
        let mut edits: Vec<Edit> = Vec::new();
        for item in extern_crates.iter().filter(|item| is_crate(&item.ident.to_string())) {
            edits.push((item.span().byte_range(), String::new()));
        }
        // A macro may be expanded inside any module.
        let nested = if modules.is_empty() { modules } else { [modules, macros].concat() };
        for path in self.references.paths.iter().filter(|path| self.is_bundled(&path.segments[0])) {
            let name = path.span.byte_range();
            if path.leading_colons.is_some()
                || nested.iter().any(|range| range.contains(&name.start))
            {
                let start = path.leading_colons.as_ref().map_or(name.start, |colons| colons.start);
                edits.push((start..name.end, format!("crate::{}", path.segments[0])));
            }
        }
        self.source.edited(edits)
    }
}

/// The file's text with each `mod name;` filled in from `folder`.
fn gather(
    path: &Path,
    text: &str,
    folder: &Path,
    files: &mut Vec<PathBuf>,
    origins: &mut Vec<(usize, usize)>,
) -> Result<String> {
    let source = Source::parse(&path.display().to_string(), text)?;
    let (index, mut line, mut edits) = (files.len(), 1, Vec::new());
    files.push(path.to_path_buf());
    for (module, folder) in declarations(&source.syntax.items, folder) {
        let name = module.ident.to_string();
        let refuse = |message: String| source.error(module.ident.span(), message);
        if module.attrs.iter().any(|attribute| attribute.path().is_ident("path")) {
            return Err(refuse(format!("cannot follow `#[path]`; keep the module in {name}.rs")));
        }
        let file = [folder.join(format!("{name}.rs")), folder.join(&name).join("mod.rs")]
            .into_iter()
            .find(|file| file.exists());
        let file = file.ok_or_else(|| refuse(format!("there is no file for module `{name}`")))?;
        let text = std::fs::read_to_string(&file)
            .map_err(|error| refuse(format!("cannot read {}: {error}", file.display())))?;
        let semicolon = module.semi.span();
        origins.extend((line..=semicolon.start().line).map(|line| (index, line)));
        line = semicolon.start().line;
        let body = gather(&file, &text, &folder.join(&name), files, origins)?;
        edits.push((semicolon.byte_range(), format!(" {{\n{body}\n}}")));
    }
    origins.extend((line..=source.text.split('\n').count()).map(|line| (index, line)));
    Ok(source.edited(edits))
}

/// Each `mod name;` in `items`, and the folder that its file is in.
fn declarations<'a>(items: &'a [Item], folder: &Path) -> Vec<(&'a syn::ItemMod, PathBuf)> {
    let within = |item: &'a Item| match item {
        Item::Mod(module) if !is_off(&module.attrs) => match &module.content {
            Some((_, items)) => declarations(items, &folder.join(module.ident.to_string())),
            None => vec![(module, folder.to_path_buf())],
        },
        _ => Vec::new(),
    };
    items.iter().flat_map(within).collect()
}

#[derive(Default)]
struct Outline<'a> {
    modules: Vec<Range<usize>>,
    macros: Vec<Range<usize>>,
    extern_crates: Vec<&'a syn::ItemExternCrate>,
}

impl<'a> Outline<'a> {
    fn of(source: &'a Source) -> Self {
        let mut outline = Outline::default();
        outline.visit_file(&source.syntax);
        outline
    }
}

impl<'a> Visit<'a> for Outline<'a> {
    fn visit_item(&mut self, item: &'a Item) {
        match item {
            Item::Mod(module) if is_off(&module.attrs) => return,
            Item::Mod(_) => self.modules.push(item.span().byte_range()),
            Item::Macro(_) => self.macros.push(item.span().byte_range()),
            Item::ExternCrate(item) if !is_off(&item.attrs) => self.extern_crates.push(item),
            _ => {}
        }
        visit::visit_item(self, item);
    }
}
