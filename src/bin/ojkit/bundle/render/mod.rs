//! Writing the bundle: the authors' own text, with cuts and small edits.

mod cuts;
mod page;
mod rewrite;
mod sizes;
mod source_map;

use std::ops::Range;

use rustc_hash::FxHashMap;

use self::page::Page;
pub(crate) use self::sizes::Part;
pub(super) use self::sizes::{parts, posted_size};
pub(crate) use self::source_map::SourceMap;
use super::index::{ItemId, Kind};
use super::reach::{Reach, Replacement};
use super::syntax::{FileId, Place};
use super::{Bundle, Credit, MARK, Origin, PackageId, SOLUTION, Squeeze, Style};

/// The solution's own file.
const ROOT_FILE: FileId = 0;
const PADDED_LINES: usize = 256;

/// What takes the place of some bytes of a file: a text, or another file between two.
struct Edit {
    range: Range<usize>,
    text: String,
    inlined: Option<(FileId, String)>,
    /// It takes a whole item, and so all that would be put in front of that.
    is_item: bool,
}

impl Edit {
    fn replace(range: Range<usize>, text: impl Into<String>) -> Edit {
        Edit { range, text: text.into(), inlined: None, is_item: false }
    }

    fn cut(range: Range<usize>) -> Edit {
        Edit::replace(range, "")
    }

    fn item(range: Range<usize>) -> Edit {
        Edit { is_item: true, ..Edit::cut(range) }
    }

    fn is_cut(&self) -> bool {
        self.text.is_empty() && self.inlined.is_none()
    }
}

struct Renderer<'a> {
    reach: &'a Reach<'a>,
    style: &'a Style,
    edits: FxHashMap<FileId, Vec<Edit>>,
    has_cuts: bool,
}

pub(super) fn render(reach: &Reach, crates: &[PackageId], style: &Style) -> Bundle {
    let index = &reach.index;
    let mut renderer = Renderer { reach, style, edits: FxHashMap::default(), has_cuts: false };
    for (place, replacement) in &reach.links.replacements {
        renderer.add(
            place.file,
            match replacement {
                Replacement::Text(text) => Edit::replace(place.range(), text),
                Replacement::Expression(file) => {
                    Edit { inlined: Some((*file, ")".into())), ..Edit::replace(place.range(), "(") }
                }
            },
        );
    }
    let mut page = Page::default();
    page.write(&renderer.prologue(crates));
    page.append(renderer.solution());
    if style.squeeze == Squeeze::All {
        page = page.squeezed();
    }
    if style.is_padded && !crates.is_empty() {
        let lines = page.origins.len();
        page.write(&"\n".repeat(lines.next_multiple_of(PADDED_LINES) - lines));
    }
    if !page.text.contains(MARK) {
        page.write(&format!("\n{MARK}\n"));
    }
    let lints: String = style.allowed_lints.iter().map(|lint| format!(", {lint}")).collect();
    let mut credits = Vec::new();
    for &package in crates {
        let (root, source) = (index.crates[&package].root, &index.graph.packages[package]);
        let Kind::Module { file: Some(file), end, .. } = index.items[root].kind else { continue };
        renderer.plan(root);
        let mut body = Page::default();
        renderer.write_file(file, &mut body);
        body.end_line();
        body.write(&renderer.additions(end));
        let public = if reach.links.public.contains(&package) { "pub " } else { "" };
        let name = &reach.links.module_names[&package];
        let credit = Credit::of(source, name);
        page.write(&format!(
            "\n// {credit}\n#[allow(warnings, unused, unsafe_code{lints})]\n{public}mod {name} {{\n"
        ));
        page.append(match style.squeeze {
            Squeeze::Nothing if source.settings.omits_docs() => body.tabbed(),
            Squeeze::Nothing => body,
            _ => body.squeezed(),
        });
        page.write("}\n");
        credits.push(credit);
    }
    let map = SourceMap::new(&index.files, page.origins);
    Bundle { text: page.text, map, credits, has_cuts: renderer.has_cuts }
}

impl Renderer<'_> {
    fn add(&mut self, file: FileId, edit: Edit) {
        self.edits.entry(file).or_default().push(edit);
    }

    /// What the whole bundle needs that only its first lines can say.
    fn prologue(&self, crates: &[PackageId]) -> String {
        let index = &self.reach.index;
        let limit_of = |package: &PackageId| {
            let attributes = &index.items[index.crates[package].root].attributes;
            let limit = attributes.iter().find(|attribute| attribute.is("recursion_limit"))?;
            limit.tokens.get(2)?.string()?.parse::<u32>().ok()
        };
        let is_local =
            |package: &&PackageId| matches!(index.graph.packages[**package].origin, Origin::Local);
        let limit = crates
            .iter()
            .filter(is_local)
            .filter_map(limit_of)
            .max()
            .filter(|_| limit_of(&SOLUTION).is_none());
        let limit = limit.map(|limit| format!("#![recursion_limit = \"{limit}\"]\n"));
        let lints =
            self.style.allowed_in_solution.iter().map(|lint| format!("#![allow({lint})]\n"));
        lints.chain(limit).collect()
    }

    /// The solution's file, and after it the modules that it has in other files.
    fn solution(&mut self) -> Page {
        let index = &self.reach.index;
        let root = index.crates[&SOLUTION].root;
        self.plan(root);
        let (mut page, moved) = (Page::default(), self.movable_modules(root));
        let (edits, text) = (self.edits_of(ROOT_FILE), &index.files[ROOT_FILE].text);
        let mut done = 0;
        for range in &moved {
            self.write_range(ROOT_FILE, done..range.start, &edits, &mut page);
            done = range.end + usize::from(text[range.end..].starts_with('\n'));
        }
        self.write_range(ROOT_FILE, done..text.len(), &edits, &mut page);
        page.end_line();
        for range in moved {
            page.write("\n");
            self.write_range(ROOT_FILE, range, &edits, &mut page);
            page.end_line();
        }
        if let Kind::Module { end, .. } = index.items[root].kind
            && self.reach.links.additions.contains_key(&end)
        {
            page.write(&format!("\n{}", self.additions(end)));
        }
        page
    }

    /// The `mod name;` items that can follow the solution, as no macro's scope would change.
    fn movable_modules(&self, root: ItemId) -> Vec<Range<usize>> {
        let index = &self.reach.index;
        let items = index.items[root].children.iter().map(|&child| &index.items[child]);
        let movable = items.filter(|item| {
            matches!(item.kind, Kind::Module { file: Some(_), .. })
                && item.last_macro == index.crates[&SOLUTION].last_macro
        });
        movable.filter_map(|item| Some(item.text?.range())).collect()
    }

    /// The items that the module which ends at `end` gains, one to a line.
    fn additions(&self, end: Place) -> String {
        let items = self.reach.links.additions.get(&end).into_iter().flatten();
        items.map(|item| format!("{item}\n")).collect()
    }

    /// All the edits of `file`, in order. One that lies inside an earlier one will be passed over.
    fn edits_of(&mut self, file: FileId) -> Vec<Edit> {
        let mut edits = self.edits.remove(&file).unwrap_or_default();
        edits.extend(rewrite::edits(self.reach, self.style, file));
        edits.sort_by_key(|edit| {
            (
                edit.range.start,
                !edit.is_item,
                !edit.range.is_empty(),
                std::cmp::Reverse(edit.range.end),
            )
        });
        edits.dedup_by(|next, last| next.range == last.range && next.text == last.text);
        edits
    }

    fn write_file(&mut self, file: FileId, page: &mut Page) {
        let (edits, text) = (self.edits_of(file), &self.reach.index.files[file].text);
        self.write_range(file, 0..text.trim_end().len(), &edits, page);
    }

    fn write_range(&mut self, file: FileId, range: Range<usize>, edits: &[Edit], page: &mut Page) {
        let source = &self.reach.index.files[file];
        let first = edits.partition_point(|edit| edit.range.start < range.start);
        let (mut done, mut follows_cut, mut item_end) = (range.start, false, range.start);
        for edit in edits[first..].iter().take_while(|edit| edit.range.start < range.end) {
            if edit.range.start < done {
                if edit.range.is_empty() && edit.range.start >= item_end {
                    // It goes before an attribute that has been cut with its indentation.
                    page.write(&edit.text);
                } else if edit.is_cut() && follows_cut {
                    // Cuts may share a line end.
                    done = done.max(edit.range.end);
                    item_end = if edit.is_item { done } else { item_end };
                }
                continue;
            }
            page.copy(file, source, done..edit.range.start, follows_cut);
            page.write(&edit.text);
            item_end = if edit.is_item || !edit.is_cut() { edit.range.end } else { item_end };
            if let Some((inner, after)) = &edit.inlined {
                page.end_line();
                self.write_file(*inner, page);
                page.end_line();
                page.write(after);
            }
            (done, follows_cut) = (edit.range.end, edit.is_cut() && file != ROOT_FILE);
        }
        page.copy(file, source, done.min(range.end)..range.end, follows_cut);
    }
}
