//! `use` and `extern crate`. Each name of a `use` is an item, so that it can be dropped alone.

use super::{Extern, Index, Item, ItemId, Kind};
use crate::bundle::syntax::cfg::Configured;
use crate::bundle::syntax::item::Syntax;
use crate::bundle::syntax::{Delimiter, Path, Token, TokenSlice, flattened};

impl Index<'_> {
    pub(super) fn declare_use(&mut self, id: ItemId, syntax: &Syntax) {
        self.items[id].tokens = [].into();
        let tree = syntax.tokens[1..].split(|token| token.is(";")).next().unwrap_or_default();
        self.declare_tree(id, tree, Path::default());
    }

    /// Makes `id` the import of `tree`, which follows `path`.
    fn declare_tree(&mut self, id: ItemId, tree: &[Token], mut path: Path) {
        let (front, length) = Path::parse(tree).unwrap_or_default();
        path.colons = path.colons.or(tree.has(0, "::").then(|| tree[0].place));
        path.segments.extend(front.segments);
        let (scope, last) = (self.items[id].scope, tree.last());
        if let Some(group) = last.and_then(|last| last.inside(Delimiter::Brace)) {
            self.items[id].kind = Kind::Imports;
            for branch in flattened(group).comma_separated() {
                let place = branch[0].place.to(branch[branch.len() - 1].place);
                let text = self.items[id].text.and(Some(place));
                let part =
                    self.push(Item { text, ..Item::part_of(id, &self.items[id], Kind::Off) });
                self.declare_tree(part, branch, path.clone());
            }
        } else if last.is_some_and(|last| last.is("*")) {
            self.items[id].kind = Kind::Import { path, is_glob: true };
            self.scopes[scope].globs.push(id);
        } else {
            if path.segments.len() > 1 {
                path.segments.pop_if(|last| last.is("self"));
            }
            let name = if tree.has(length, "as") { last } else { path.segments.last() };
            self.items[id].name = name.and_then(Token::name).cloned();
            self.items[id].kind = Kind::Import { path, is_glob: false };
            self.bind(scope, id);
        }
    }

    pub(super) fn declare_extern_crate(
        &mut self,
        id: ItemId,
        syntax: &Syntax,
        attributes: &Configured,
    ) {
        let (package, scope) = (self.package_of(id), self.items[id].scope);
        let target = match syntax.name() {
            Some(name) if &*name == "self" => Some(Extern::Package(package)),
            Some(name) if ["alloc", "proc_macro", "test"].contains(&&*name) => {
                Some(Extern::Standard(name))
            }
            name => name.and_then(|name| self.dependency(package, &name)),
        };
        if let Some(alias) = syntax.tokens.get(4).filter(|_| syntax.tokens.has(3, "as")) {
            self.items[id].name = alias.name().cloned();
        }
        if let (Some(target), Some(name)) = (&target, &self.items[id].name)
            && let Some(own) = self.crates.get_mut(&package).filter(|own| own.scope == scope)
        {
            own.aliases.insert(name.clone(), target.clone());
            if let (Extern::Package(other), Some(macro_use)) = (target, attributes.get("macro_use"))
            {
                own.macro_uses.push((*other, macro_use.arguments().cloned()));
            }
        }
        self.items[id].kind = Kind::ExternCrate(target);
        self.bind(scope, id);
    }
}
