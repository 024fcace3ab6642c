//! Macro calls that stand where an item does.

use super::{Context, Index, Item, ItemId, Kind, Namespace, Target, Usage};
use crate::bundle::SOLUTION;
use crate::bundle::syntax::{FileId, Path, Token, TokenSlice, Tokens};

/// Macro calls may be inside each other this deep, which ends a circle of them.
pub(crate) const MAX_DEPTH: usize = 200;
/// The words before a name that an unknown macro may define, as `thread_local!` does.
const DEFINING: [&str; 10] =
    ["static", "ref", "mut", "const", "fn", "struct", "enum", "type", "trait", "mod"];

pub(super) struct Waiting {
    id: ItemId,
    context: Context,
}

impl Index<'_> {
    pub(super) fn declare_invocation(&mut self, id: ItemId, context: &mut Context) {
        if !self.expand_call(id, context) {
            self.waiting.push(Waiting { id, context: context.clone() });
        }
    }

    /// A macro may be declared after a call that names it by its path.
    pub(crate) fn expand_waiting(&mut self) {
        loop {
            let mut progress = false;
            for mut call in std::mem::take(&mut self.waiting) {
                match self.expand_call(call.id, &mut call.context) {
                    true => progress = true,
                    false => self.waiting.push(call),
                }
            }
            if !progress {
                break;
            }
        }
        for Waiting { id, .. } in std::mem::take(&mut self.waiting) {
            self.declare_opaque(id, false);
        }
    }

    /// What the macro `definition` makes of `arguments`, `depth` calls deep.
    pub(crate) fn expand(
        &mut self,
        definition: ItemId,
        arguments: &[Token],
        depth: usize,
    ) -> Option<Vec<Token>> {
        let Kind::Macro { rules, .. } = &self.items[definition].kind else { return None };
        let tokens = (depth <= MAX_DEPTH && self.fuel > 0).then(|| rules.expand(arguments))??;
        self.fuel = self.fuel.saturating_sub(tokens.len() + arguments.len() + 1);
        Some(tokens)
    }

    /// Declares what the call `id` makes, and tells whether its macro was found.
    fn expand_call(&mut self, id: ItemId, context: &mut Context) -> bool {
        let tokens = self.items[id].tokens.clone();
        let Some((path, length)) = Path::parse(&tokens) else { return false };
        let arguments =
            tokens.get(length + 1).and_then(Token::contents).cloned().unwrap_or_default();
        let usage = Usage::code(context.scope, context.last_macro);
        let targets = self.resolve(&path, Namespace::Macro, usage).targets;
        let is_rules = |&item: &ItemId| matches!(self.items[item].kind, Kind::Macro { .. });
        let definitions: Vec<_> =
            targets.iter().filter_map(Target::item).filter(is_rules).collect();
        if definitions.is_empty() {
            let is_include = path.built_in_name() == Some("include");
            if is_include {
                let file = self.read_included(id, &arguments);
                self.splice(id, file, context, true);
            }
            return is_include;
        }
        let expansions =
            definitions.iter().map(|&rules| self.expand(rules, &arguments, context.depth));
        match expansions.collect::<Option<Vec<_>>>().as_deref() {
            None => self.declare_opaque(id, true),
            Some([only]) if !context.is_expanded && self.needs_own_text(id, only) => {
                let (package, place) = (self.package_of(id), tokens[0].place);
                let (text, from) = (self.print(only, package), &self.files[place.file]);
                let (path, line) = (from.path.clone(), from.line(place.start));
                let file = self.add_file(package, &path, &text, Some(line));
                self.splice(id, file, context, false);
            }
            Some(expansions) => {
                self.items[id].kind = Kind::Invocation(path);
                let depth = context.depth + 1;
                let mut inside =
                    Context { is_fixed: true, is_expanded: true, depth, ..context.within(id) };
                expansions.iter().for_each(|tokens| self.declare_all(tokens, &mut inside));
                context.last_macro = inside.last_macro;
            }
        }
        true
    }

    /// Whether `expansion` declares a module in a file or an exported macro. The bundle must change
    /// the text of each, and a template's text is shared by all its calls.
    fn needs_own_text(&self, id: ItemId, expansion: &[Token]) -> bool {
        let is_library = self.package_of(id) != SOLUTION;
        expansion.anywhere(&|tokens| {
            (tokens.has(0, "mod") && tokens.has(2, ";"))
                || (is_library && tokens.has(0, "macro_export"))
        })
    }

    fn read_included(&mut self, id: ItemId, arguments: &Tokens) -> Result<FileId, String> {
        let (package, place) = (self.package_of(id), self.items[id].tokens[0].place);
        let path = self.included_path(package, place, arguments)?;
        if self.is_inside(id, &path) {
            return Err(self.fault(place, "this file includes itself"));
        }
        self.read_file(package, &path, place)
    }

    /// Puts the items of `file` in the place of the call `id`.
    fn splice(
        &mut self,
        id: ItemId,
        file: Result<FileId, String>,
        context: &mut Context,
        is_include: bool,
    ) {
        let call = std::mem::take(&mut self.items[id].tokens);
        let file = match file {
            Ok(file) => file,
            Err(error) => return self.items[id].kind = Kind::Broken(error),
        };
        self.items[id].kind =
            Kind::Spliced { file, place: call[0].place.to(call[call.len() - 1].place) };
        let mut inside = Context { depth: context.depth + 1, ..self.in_file(file, id, context) };
        if !is_include {
            inside.module_folder.clone_from(&context.module_folder);
            inside.path_folder.clone_from(&context.path_folder);
        }
        self.declare_all(&self.files[file].tokens.clone(), &mut inside);
        context.last_macro = inside.last_macro;
    }

    fn declare_opaque(&mut self, id: ItemId, has_rules: bool) {
        self.items[id].kind = Kind::Opaque { has_rules };
        let arguments = self.items[id].tokens.iter().find_map(Token::contents).cloned();
        for pair in arguments.unwrap_or_default().windows(2) {
            if pair[0].is_any(&DEFINING) && !pair[1].is_any(&DEFINING) && pair[1].name().is_some() {
                let part = Item::part_of(id, &self.items[id], Kind::Unknown);
                let part =
                    self.push(Item { name: pair[1].name().cloned(), visible_in: None, ..part });
                if self.items[id].owner.is_none() {
                    self.bind(self.items[id].scope, part);
                }
            }
        }
    }
}
