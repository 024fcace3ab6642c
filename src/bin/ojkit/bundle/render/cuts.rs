//! Cutting out the items that are not needed, each with its comments.

use std::ops::Range;

use super::{Edit, ROOT_FILE, Renderer};
use crate::bundle::index::{ItemId, Kind};
use crate::bundle::syntax::Place;

impl Renderer<'_> {
    /// Notes the edits for the kept item `id` and all that is in it.
    pub(super) fn plan(&mut self, id: ItemId) {
        let item = &self.reach.index.items[id];
        match item.kind {
            Kind::Module { file: Some(file), end, .. } if item.parent.is_some() => {
                let inlined = Some((file, self.additions(end) + "}"));
                self.add(end.file, Edit { inlined, ..Edit::replace(end.range(), " {") });
                // What is left of a module may have warnings that the whole did not.
                if let Some(text) = item.text.filter(|text| text.file == ROOT_FILE) {
                    self.add(ROOT_FILE, Edit::replace(text.start..text.start, "#[allow(unused)] "));
                }
            }
            Kind::Module { file: None, end, .. }
                if self.reach.links.additions.contains_key(&end) =>
            {
                self.add(end.file, Edit::replace(end.start..end.start, self.additions(end)));
            }
            Kind::Spliced { file, place } => {
                let place = item.text.unwrap_or(place);
                self.add(
                    place.file,
                    Edit { inlined: Some((file, String::new())), ..Edit::item(place.range()) },
                );
            }
            _ => {}
        }
        if let Some(text) = item.text.filter(|_| !matches!(item.kind, Kind::Spliced { .. })) {
            // The `#[cfg]` on an `include!` goes on each item that takes its place.
            let index = &self.reach.index;
            let calls = index
                .ancestry(id)
                .skip(1)
                .take_while(|&outer| matches!(index.items[outer].kind, Kind::Spliced { .. }));
            let condition = self.reach.condition(calls);
            if !condition.is_empty() {
                self.add(text.file, Edit::replace(text.start..text.start, condition));
            }
        }
        let (shown, dropped): (Vec<_>, Vec<_>) =
            item.children.iter().partition(|&&child| self.is_shown(child));
        self.has_cuts |=
            dropped.iter().any(|&&child| !matches!(self.reach.index.items[child].kind, Kind::Off));
        match item.kind {
            Kind::Imports => self.cut_imports(&item.children),
            _ => self.cut_items(&item.children),
        }
        shown.into_iter().for_each(|&child| self.plan(child));
    }

    fn is_shown(&self, id: ItemId) -> bool {
        let item = &self.reach.index.items[id];
        match item.kind {
            _ if !self.reach.is_kept(id) || self.reach.links.hidden.contains(&id) => false,
            Kind::Imports if !item.children.is_empty() => {
                item.children.iter().any(|&child| self.is_shown(child))
            }
            _ => true,
        }
    }

    /// The text of each of `items` that has one, and whether it stays.
    fn texts(&self, items: &[ItemId]) -> Vec<(Place, bool)> {
        let text = |&id: &ItemId| Some((self.reach.index.items[id].text?, self.is_shown(id)));
        items.iter().filter_map(text).collect()
    }

    /// Cuts names out of `{a, b, c}`, each with one comma.
    fn cut_imports(&mut self, branches: &[ItemId]) {
        let texts = self.texts(branches);
        let Some(last) = texts.iter().rposition(|&(_, is_shown)| is_shown) else { return };
        for pair in texts[..=last].windows(2).filter(|pair| !pair[0].1) {
            self.add(pair[0].0.file, Edit::item(pair[0].0.start..pair[1].0.start));
        }
        self.add(texts[last].0.file, Edit::item(texts[last].0.end..texts[texts.len() - 1].0.end));
    }

    fn cut_items(&mut self, items: &[ItemId]) {
        let texts = self.texts(items);
        let last_shown = texts.iter().rposition(|&(_, is_shown)| is_shown);
        for (at, &(place, _)) in texts.iter().enumerate().filter(|(_, (_, is_shown))| !is_shown) {
            if place.file == ROOT_FILE {
                self.add(ROOT_FILE, Edit::item(place.range()));
                continue;
            }
            let text = &self.reach.index.files[place.file].text;
            // The comments between two items belong to the second.
            let before = at
                .checked_sub(1)
                .map(|before| texts[before].0)
                .filter(|before| before.file == place.file);
            let floor = before.and_then(|before| line_end(text, before.end));
            let floor =
                floor.filter(|&floor| text.get(floor..place.start).is_some_and(is_only_comments));
            let mut range = with_comments(text, place.range(), floor);
            if at + 1 == texts.len() && is_only_comments(&text[range.end..]) {
                range.end = text.len();
            } else if Some(at) < last_shown && text[range.start..].starts_with("\n\n") {
                // The empty line before it still parts what is left.
                range.start += 1;
            }
            self.add(place.file, Edit::item(range));
        }
    }
}

fn is_only_comments(text: &str) -> bool {
    text.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with("//"))
}

/// The end of the line, if only a comment follows `at` on it.
fn line_end(text: &str, at: usize) -> Option<usize> {
    let rest = text[at..].trim_start_matches([' ', '\t']);
    let is_comment = rest.starts_with("//") && !rest.starts_with("///");
    let length =
        (rest.is_empty() || rest.starts_with('\n') || is_comment).then(|| rest.find('\n'))?;
    Some(text.len() - rest.len() + length.unwrap_or(rest.len()))
}

/// `range` with the rest of its last line, and back to `floor` or over the comment just above it.
/// What shares a line with other code is taken alone.
fn with_comments(text: &str, range: Range<usize>, floor: Option<usize>) -> Range<usize> {
    let Some(end) = line_end(text, range.end) else { return range };
    let above = || {
        let mut before = text[..range.start].trim_end_matches([' ', '\t']);
        while let Some(rest) = before.strip_suffix('\n') {
            let line = rest.rsplit('\n').next().unwrap_or_default();
            if !line.trim_start().starts_with("//") || line.trim_start().starts_with("//!") {
                break;
            }
            before = &rest[..rest.len() - line.len()];
        }
        before.trim_end().len()
    };
    floor.unwrap_or_else(above)..end
}

/// `range` with its indentation and its line end, if it has its lines to itself.
pub(super) fn whole_lines(text: &str, range: Range<usize>) -> Range<usize> {
    let start = text[..range.start].trim_end_matches([' ', '\t']).len();
    let starts_line = start == 0 || text[..start].ends_with('\n');
    if starts_line && text[range.end..].starts_with('\n') { start..range.end + 1 } else { range }
}
