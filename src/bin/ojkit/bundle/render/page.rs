//! Text that knows where each of its lines came from.

use std::ops::Range;

use super::source_map::Origin;
use crate::bundle::index::File;
use crate::bundle::syntax::{FileId, Kind, Token, lex};

pub(super) struct Page {
    pub(super) text: String,
    /// One for each line, the unfinished last one too. The bundler's own lines have none.
    pub(super) origins: Vec<Option<Origin>>,
}

impl Default for Page {
    fn default() -> Page {
        Page { text: String::new(), origins: vec![None] }
    }
}

impl Page {
    pub(super) fn write(&mut self, text: &str) {
        self.text += text;
        self.origins.extend(text.matches('\n').map(|_| None));
    }

    pub(super) fn end_line(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.write("\n");
        }
    }

    /// Adds `other`, after a finished line.
    pub(super) fn append(&mut self, other: Page) {
        self.text += &other.text;
        self.origins.pop();
        self.origins.extend(other.origins);
    }

    /// Copies `range` of a file. After a cut, no empty line is left at the start of a block.
    pub(super) fn copy(
        &mut self,
        id: FileId,
        file: &File,
        mut range: Range<usize>,
        follows_cut: bool,
    ) {
        if follows_cut {
            let newlines =
                file.text[range.clone()].bytes().take_while(|&byte| byte == b'\n').count();
            let most = match &self.text {
                text if text.is_empty() || text.ends_with("{\n") || text.ends_with("\n\n") => 0,
                text if text.ends_with(['{', '\n']) => 1,
                _ => 2,
            };
            range.start += newlines.saturating_sub(most);
        }
        let mut at = range.start;
        for line in file.text[range].split_inclusive('\n') {
            if let Some(origin @ None) = self.origins.last_mut().filter(|_| !line.trim().is_empty())
            {
                *origin = Some(Origin { file: id, line: file.line(at), lost_columns: 0 });
            }
            self.write(line);
            at += line.len();
        }
    }

    /// The same without comments, indentation and empty lines.
    pub(super) fn squeezed(self) -> Page {
        let Ok(tokens) = lex(0, &self.text) else { return self };
        let (mut pieces, mut page) = (Vec::new(), Page::default());
        self.collect_pieces(&tokens, &mut pieces);
        let (mut done, mut line) = (0, 0);
        for piece in pieces {
            let gap = &self.text[done..piece.start];
            line += gap.matches('\n').count();
            if gap.contains('\n') || done == 0 {
                page.end_line();
                let lost_columns = gap.rsplit('\n').next().unwrap_or_default().chars().count();
                page.origins.pop();
                page.origins
                    .push(self.origins[line].map(|origin| Origin { lost_columns, ..origin }));
            } else if !gap.is_empty() {
                page.write(" ");
            }
            page.write(&self.text[piece.clone()]);
            line += self.text[piece.clone()].matches('\n').count();
            done = piece.end;
        }
        page.end_line();
        page
    }

    /// The same with a tab for each four spaces of indentation, but within a token.
    pub(super) fn tabbed(mut self) -> Page {
        let Ok(tokens) = lex(0, &self.text) else { return self };
        let (mut pieces, mut text, mut start) = (Vec::new(), String::new(), 0);
        self.collect_pieces(&tokens, &mut pieces);
        for (line, origin) in self.text.split_inclusive('\n').zip(&mut self.origins) {
            let next = pieces.get(pieces.partition_point(|piece| piece.end <= start));
            let is_in_token = next.is_some_and(|piece| piece.start < start);
            let tabs = if is_in_token {
                0
            } else {
                line.bytes().take_while(|&byte| byte == b' ').count() / 4
            };
            origin.iter_mut().for_each(|origin| origin.lost_columns += 3 * tabs);
            text.extend(std::iter::repeat_n("\t", tabs).chain([&line[4 * tabs..]]));
            start += line.len();
        }
        Page { text, ..self }
    }

    /// Where each token and each bracket is, but for those of doc comments.
    fn collect_pieces(&self, tokens: &[Token], pieces: &mut Vec<Range<usize>>) {
        for token in tokens {
            let Range { start, end } = token.place.range();
            match &token.kind {
                _ if ["//", "/*"].iter().any(|mark| self.text[start..end].starts_with(mark)) => {}
                Kind::Group(_, inner) => {
                    pieces.push(start..start + 1);
                    self.collect_pieces(inner, pieces);
                    pieces.push(end - 1..end);
                }
                _ => pieces.push(start..end),
            }
        }
    }
}
