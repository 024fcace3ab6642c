//! The types that an `impl` is about.

use std::rc::Rc;

use super::{Fact, Reach};
use crate::bundle::index::{ItemId, Kind, Namespace, Target, Usage};
use crate::bundle::syntax::item::{ImplHeader, generic_parameters};
use crate::bundle::syntax::{Name, Path, Token, TokenSlice, flattened};

/// Aliases of aliases are followed this far.
const MAX_ALIASES: usize = 16;

/// For each type that is mentioned: facts of which one holds if that type is in use.
type Types = Vec<Vec<Fact>>;

pub(super) struct Header {
    pub(super) of_trait: Option<Path>,
    /// Those in the trait's arguments.
    pub(super) arguments: Types,
    /// Those after `for`.
    pub(super) types: Types,
    /// That type, if it is one word.
    pub(super) word: Option<Name>,
}

impl Header {
    /// The library's types that it is for.
    pub(super) fn items(&self) -> impl Iterator<Item = ItemId> {
        self.types.iter().flatten().filter_map(|fact| match fact {
            Fact::Kept(item) => Some(*item),
            _ => None,
        })
    }
}

impl Reach<'_> {
    pub(super) fn header(&mut self, id: ItemId) -> Rc<Header> {
        if let Some(known) = self.headers.get(&id) {
            return known.clone();
        }
        let tokens = self.index.items[id].tokens.clone();
        let ImplHeader { parameters, of_trait, for_type } = ImplHeader::parse(&tokens);
        let (path, length) = Path::parse(of_trait).unwrap_or_default();
        let header = Rc::new(Header {
            of_trait: (!of_trait.is_empty()).then_some(path),
            arguments: self.types_in(&of_trait[length..], id, &parameters, 0),
            types: self.types_in(for_type, id, &parameters, 0),
            word: match &flattened(for_type)[..] {
                [word] => word.name().cloned(),
                _ => None,
            },
        });
        self.headers.insert(id, header.clone());
        header
    }

    /// The trait that the `impl` is of, unless that is outside.
    pub(super) fn traits_of(&mut self, id: ItemId) -> Vec<ItemId> {
        let header = self.header(id);
        let Some(path) = header.of_trait.as_ref().filter(|path| !path.segments.is_empty()) else {
            return Vec::new();
        };
        let targets = self.types_named(path, id);
        let is_trait = |&item: &ItemId| matches!(self.index.items[item].kind, Kind::Trait);
        let traits = targets.iter().map(|target| target.item().filter(is_trait));
        traits.collect::<Option<_>>().unwrap_or_default()
    }

    fn types_named(&mut self, path: &Path, within: ItemId) -> Vec<Target> {
        let usage = Usage::code(self.index.items[within].scope, None);
        self.index.resolve(path, Namespace::Type, usage).targets
    }

    fn types_in(
        &mut self,
        tokens: &[Token],
        within: ItemId,
        parameters: &[Name],
        depth: usize,
    ) -> Types {
        let (mut types, mut at) = (Types::new(), 0);
        // `<A as B>::C` and `name!(A)` may be any type.
        if depth > MAX_ALIASES || tokens.iter().any(|token| token.is_any(&["as", "!"])) {
            return types;
        }
        while let Some(token) = tokens.get(at) {
            if let Some(inner) = token.contents() {
                types.extend(self.types_in(inner, within, parameters, depth));
            }
            let Some((path, length)) = Path::parse(&tokens[at..]) else {
                at += 1;
                continue;
            };
            at += length;
            let is_parameter =
                path.segments[0].name().is_some_and(|name| parameters.contains(name));
            if !is_parameter && !tokens.has(at, "=") {
                types.extend(self.types_of(&path, within, depth));
            }
        }
        types
    }

    fn types_of(&mut self, path: &Path, within: ItemId, depth: usize) -> Types {
        let targets = self.types_named(path, within);
        let kind = |target: &Target| Some(&self.index.items[target.item()?].kind);
        if targets.is_empty() {
            Types::new()
        } else if targets
            .iter()
            .all(|target| matches!(kind(target), Some(Kind::Type { .. } | Kind::Trait)))
        {
            vec![targets.iter().filter_map(Target::item).map(Fact::Kept).collect()]
        } else if let [Target::Item(alias)] = targets[..]
            && matches!(self.index.items[alias].kind, Kind::Alias)
        {
            let tokens = self.index.items[alias].tokens.clone();
            let (parameters, length) = generic_parameters(&tokens[2..]);
            self.types_in(&tokens[2 + length..], alias, &parameters, depth + 1)
        } else {
            Types::new()
        }
    }
}
