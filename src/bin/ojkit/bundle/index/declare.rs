//! Turning syntax into items.

use std::path::PathBuf;
use std::rc::Rc;

use super::{Index, Item, ItemId, Kind, ScopeId};
use crate::bundle::syntax::cfg::Configured;
use crate::bundle::syntax::item::{Attribute, Keyword, Syntax};
use crate::bundle::syntax::{Delimiter, Name, Rules, Token, TokenSlice, flattened};

/// Where items are being declared.
#[derive(Clone, Default)]
pub(crate) struct Context {
    pub(crate) scope: ScopeId,
    pub(crate) parent: Option<ItemId>,
    pub(crate) owner: Option<ItemId>,
    pub(crate) last_macro: Option<ItemId>,
    pub(crate) is_fixed: bool,
    /// Whether a macro made these tokens.
    pub(crate) is_expanded: bool,
    /// Where `mod name;` looks.
    pub(crate) module_folder: PathBuf,
    /// Where `#[path]` starts from.
    pub(crate) path_folder: PathBuf,
    /// How many macro calls this is inside.
    pub(crate) depth: usize,
}

impl Context {
    pub(super) fn within(&self, parent: ItemId) -> Context {
        Context { parent: Some(parent), ..self.clone() }
    }
}

impl Index<'_> {
    /// Declares the items in `tokens`, after any inner attributes.
    pub(super) fn declare_all(&mut self, tokens: &[Token], context: &mut Context) {
        let tokens = flattened(&tokens[Attribute::leading(tokens, true).1..]);
        Syntax::all(&tokens).for_each(|syntax| self.declare(&syntax, context));
    }

    pub(crate) fn declare(&mut self, syntax: &Syntax, context: &mut Context) {
        let package = self.scopes[context.scope].package;
        let configured = self.configure(package, &syntax.attributes);
        let id = self.add_item(syntax, &configured, context);
        if configured.is_off {
            return;
        }
        self.items[id].kind = match syntax.keyword {
            Some(Keyword::Mod) => return self.declare_module(id, syntax, configured, context),
            Some(Keyword::Use) => return self.declare_use(id, syntax),
            Some(Keyword::ExternCrate) => {
                return self.declare_extern_crate(id, syntax, &configured);
            }
            Some(Keyword::Invocation) => return self.declare_invocation(id, context),
            Some(Keyword::MacroRules) => {
                return self.declare_macro(id, syntax, &configured, context);
            }
            Some(Keyword::Trait) => self.declare_members(id, Kind::Trait, syntax, context),
            Some(Keyword::Impl) => self.declare_members(id, Kind::Impl, syntax, context),
            Some(Keyword::ExternBlock) => self.declare_members(id, Kind::Block, syntax, context),
            Some(Keyword::Constant) if syntax.tokens.has(1, "_") => {
                return self.declare_nameless(id, syntax, context);
            }
            Some(Keyword::Fn) if self.graph.packages[package].is_proc_macro => {
                let derived = configured.get("proc_macro_derive").and_then(Attribute::arguments);
                if let Some(name) = derived.and_then(|arguments| arguments.first()?.name()) {
                    self.items[id].name = Some(name.clone());
                }
                Kind::ProcMacro
            }
            Some(Keyword::Fn | Keyword::Constant) => Kind::Value,
            Some(Keyword::Struct) => {
                Kind::Type { variants: None, is_value: syntax.body().is_none() }
            }
            Some(Keyword::Enum) => {
                Kind::Type { variants: Some(self.variants(id, syntax)), is_value: false }
            }
            Some(Keyword::Type) => Kind::Alias,
            None if syntax.tokens.iter().all(|token| {
                token.is_any(&["unsafe", ";"]) || token.inside(Delimiter::Brace).is_some()
            }) =>
            {
                return self.declare_nameless(id, syntax, context);
            }
            None => Kind::Opaque { has_rules: false },
        };
        if context.owner.is_none() {
            self.bind(context.scope, id);
        }
    }

    /// Adds an item that is switched off, until its caller says what it is.
    fn add_item(&mut self, syntax: &Syntax, configured: &Configured, context: &Context) -> ItemId {
        let item = Item {
            name: syntax.name(),
            visible_in: self.visibility(syntax.visibility, context.scope),
            text: (!context.is_expanded).then(|| syntax.place()),
            tokens: syntax.tokens.into(),
            attributes: configured.attributes.clone(),
            conditions: configured.open.clone(),
            ..Item::new(Kind::Off, context)
        };
        self.push(item)
    }

    pub(super) fn push(&mut self, item: Item) -> ItemId {
        let id = self.items.len();
        if let Some(parent) = item.parent {
            self.items[parent].children.push(id);
        }
        self.items.push(item);
        id
    }

    /// Makes `item` known in `scope` by its name.
    pub(super) fn bind(&mut self, scope: ScopeId, item: ItemId) {
        if let Some(name) = self.items[item].name.clone().filter(|name| &**name != "_") {
            self.scopes[scope].names.entry(name).or_default().push(item);
        }
    }

    fn visibility(&self, tokens: &[Token], scope: ScopeId) -> Option<ScopeId> {
        let mut modules = self.outward(scope).filter(|&scope| self.scopes[scope].item.is_some());
        match tokens.get(1).and_then(Token::contents) {
            _ if tokens.is_empty() => modules.next(),
            None => None,
            Some(inside) if inside.has(0, "self") => modules.next(),
            Some(inside) if inside.has(0, "super") => modules.take(2).last(),
            // `pub(in path)` is taken as the whole crate, which can only keep too much.
            Some(_) => modules.last(),
        }
    }

    fn declare_members(
        &mut self,
        id: ItemId,
        kind: Kind,
        syntax: &Syntax,
        context: &Context,
    ) -> Kind {
        if let Some(members) = syntax.body().and_then(Token::contents) {
            self.items[id].tokens = syntax.tokens[..syntax.tokens.len() - 1].into();
            let owner = Some(id).filter(|_| !matches!(kind, Kind::Block));
            self.declare_all(members, &mut Context { owner, ..context.within(id) });
        }
        kind
    }

    /// Nothing can name a `const _`, but the `impl`s in its blocks count as any others do.
    fn declare_nameless(&mut self, id: ItemId, syntax: &Syntax, context: &Context) {
        self.items[id].kind = Kind::Block;
        let mut tokens = syntax.tokens.iter().rev().filter(|token| !token.is(";"));
        if let Some(block) = tokens.next().and_then(|last| last.inside(Delimiter::Brace)) {
            self.items[id].tokens = syntax
                .tokens
                .iter()
                .filter(|token| token.inside(Delimiter::Brace).is_none())
                .cloned()
                .collect();
            let scope = self.new_scope(self.package_of(id), Some(context.scope), None);
            self.declare_all(block, &mut Context { scope, is_fixed: true, ..context.within(id) });
        }
    }

    /// A scope in which each variant stands for the enum.
    fn variants(&mut self, id: ItemId, syntax: &Syntax) -> ScopeId {
        let scope = self.new_scope(self.package_of(id), Some(self.items[id].scope), Some(id));
        let body = syntax.body().and_then(Token::contents).cloned().unwrap_or_default();
        let name = |variant: &[Token]| -> Option<Name> {
            variant.get(Attribute::leading(variant, false).1)?.name().cloned()
        };
        self.scopes[scope].names =
            body.comma_separated().filter_map(name).map(|name| (name, vec![id])).collect();
        scope
    }

    fn declare_macro(
        &mut self,
        id: ItemId,
        syntax: &Syntax,
        configured: &Configured,
        context: &mut Context,
    ) {
        let (package, export) = (self.package_of(id), configured.get("macro_export"));
        let local_inner_macros = export.is_some_and(|export| export.arguments().is_some());
        let body = syntax.tokens.get(3).and_then(Token::contents).cloned().unwrap_or_default();
        let rules = Rules::parse(&body, package, self.edition(package), local_inner_macros);
        let exported = export.and(syntax.name_token().cloned());
        if exported.is_some() {
            self.items[id].visible_in = None;
            self.bind(self.crates[&package].scope, id);
        }
        self.items[id].kind = Kind::Macro { rules: Rc::new(rules), exported };
        context.last_macro = Some(id);
    }
}

impl Item {
    pub(super) fn new(kind: Kind, context: &Context) -> Item {
        Item {
            kind,
            name: None,
            scope: context.scope,
            visible_in: None,
            parent: context.parent,
            children: Vec::new(),
            owner: context.owner,
            is_fixed: context.is_fixed,
            text: None,
            tokens: Rc::default(),
            attributes: Vec::new(),
            conditions: Vec::new(),
            last_macro: context.last_macro,
        }
    }

    /// An item for a part of `whole`, which is item `id`.
    pub(super) fn part_of(id: ItemId, whole: &Item, kind: Kind) -> Item {
        let Item { scope, owner, is_fixed, last_macro, visible_in, .. } = *whole;
        let context =
            Context { scope, parent: Some(id), owner, is_fixed, last_macro, ..Context::default() };
        Item { visible_in, ..Item::new(kind, &context) }
    }
}
