//! Which items a solution needs.
//!
//! All of the solution's own file stays, and so does whatever a path in something kept leads to.
//! That leaves what no path names. `sets.merge(a, b)` does not say whose `merge` it calls, and
//! `a + b` names nothing at all. Without types, each such item waits for facts that must hold if
//! it is used: a method `merge` for its type to be kept and for some kept code to call a `merge`;
//! `impl Add for Point` for `Point` alone. Facts are only ever added, and an item is looked at
//! again only when one that it waits for arrives, so the work is linear.

mod calls;
mod conditions;
mod demand;
mod headers;
mod idle;
mod links;
mod macro_links;
mod names;
mod scan;
mod walk;

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use rustc_hash::{FxHashMap, FxHashSet};

use self::demand::Mentions;
use self::headers::Header;
pub(crate) use self::idle::Idle;
pub(super) use self::links::{Links, Replacement};
use super::index::{Index, ItemId, Kind, Namespace, ScopeId};
use super::syntax::Name;
use super::{PackageId, Pruning, SOLUTION};

#[derive(Clone, PartialEq, Eq, Hash)]
enum Fact {
    Kept(ItemId),
    /// Kept code uses a method or an associated item of this name, and does not say whose.
    Member(Name),
    /// It calls a method of this name. `items.count()` cannot be a call of `count(&self, range)`.
    Method {
        name: Name,
        has_arguments: bool,
    },
    /// It uses that type's own.
    MemberOf(ItemId, Name),
    /// It uses or implements some trait's.
    TraitMember(Name),
    /// This trait keeps that member, so each `impl` of it must. `None` stands for all.
    TraitKeeps(ItemId, Option<Name>),
    /// Kept code hints at this trait or type: for any `impl`, or only for those of one type.
    Demand(&'static str, Option<ItemId>),
    /// The types of this `impl` are kept.
    Applies(ItemId),
    /// Kept code uses a name that is one of this trait's members.
    Called(ItemId),
    /// Kept code of this module uses a member or a macro of this name.
    CalledIn(ScopeId, Name),
    /// An `impl` of this trait applies.
    Implemented(ItemId),
    /// Kept code is in this scope, so the traits that are in it may be needed.
    Active(ScopeId),
    /// A glob shows this scope's public names to kept code.
    Exposed(ScopeId),
    /// One of those names is a trait that may be needed.
    Offers(ScopeId),
}

pub(super) struct Reach<'a> {
    pub(super) index: Index<'a>,
    pub(super) links: Links,
    /// What looks wrong in the solution. The compiler has the last word.
    pub(super) complaints: Vec<String>,
    /// What the bundle may get wrong.
    pub(super) warnings: Vec<String>,
    /// The words that start a path in the solution and mean nothing.
    pub(super) unknown_crates: BTreeSet<String>,
    /// The judge's own crates that are used.
    pub(super) imported: BTreeSet<PackageId>,
    /// What `option_env!` asks the compiler's surroundings for.
    pub(super) variables: BTreeSet<String>,
    pub(super) pruning: Pruning,
    idle: Idle,
    facts: FxHashSet<Fact>,
    waiting: FxHashMap<Fact, Vec<ItemId>>,
    to_examine: Vec<ItemId>,
    to_scan: Vec<ItemId>,
    mentions: FxHashMap<ScopeId, Mentions>,
    headers: FxHashMap<ItemId, std::rc::Rc<Header>>,
}

impl<'a> Reach<'a> {
    pub(super) fn new(mut index: Index<'a>, pruning: Pruning, idle: Idle) -> Result<Self> {
        let root = index.root(SOLUTION);
        let mut reach = Reach {
            links: Links::new(&index),
            index,
            complaints: Vec::new(),
            warnings: Vec::new(),
            unknown_crates: BTreeSet::new(),
            imported: BTreeSet::new(),
            variables: BTreeSet::new(),
            pruning,
            idle,
            facts: FxHashSet::default(),
            waiting: FxHashMap::default(),
            to_examine: Vec::new(),
            to_scan: Vec::new(),
            mentions: FxHashMap::default(),
            headers: FxHashMap::default(),
        };
        if let Some(file) = reach.index.files.first()
            && let Err(error) = syn::parse_str::<syn::File>(&file.text)
        {
            reach.complaints.push(format!("{}:{}: {error}", file.name, error.span().start().line));
        }
        let scope = reach.index.crates[&SOLUTION].scope;
        let main = reach.index.lookup(scope, "main", Namespace::Value, scope);
        if main.targets.is_empty() {
            let file = reach.index.graph.packages[SOLUTION].root.display();
            reach.complaints.push(format!("{file}:1: there is no `fn main`"));
        }
        [root].into_iter().chain(main.via).for_each(|item| reach.keep(item));
        reach.settle()?;
        reach.check_features_in_macros()?;
        for (&package, error) in reach.index.failed_scripts.borrow().iter() {
            if reach.is_kept(reach.index.crates[&package].root) {
                bail!("{error}");
            }
        }
        Ok(reach)
    }

    pub(super) fn is_kept(&self, item: ItemId) -> bool {
        self.facts.contains(&Fact::Kept(item))
    }

    fn settle(&mut self) -> Result<()> {
        let mut examined = 0;
        loop {
            if let Some(item) = self.to_scan.pop() {
                self.follow(item)?;
            } else if let Some(item) = self.to_examine.pop() {
                self.examine(item);
            } else if examined < self.index.items.len() {
                // Every item is examined once at least, those of crates read meanwhile too.
                self.examine(examined);
                examined += 1;
            } else {
                return Ok(());
            }
        }
    }

    /// Adds `fact`, and tells whether it is new.
    fn note(&mut self, fact: Fact) -> bool {
        self.to_examine.extend(self.waiting.remove(&fact).unwrap_or_default());
        self.facts.insert(fact)
    }

    /// Passes if one of `facts` holds. If none does, `item` is examined again when one arrives.
    fn need(&mut self, item: ItemId, facts: impl IntoIterator<Item = Fact>) -> Option<()> {
        let facts: Vec<Fact> = facts.into_iter().collect();
        if facts.iter().any(|fact| self.facts.contains(fact)) {
            return Some(());
        }
        facts.into_iter().for_each(|fact| self.waiting.entry(fact).or_default().push(item));
        None
    }

    /// Keeps `item`, what it is in, and what cannot be cut out of those.
    fn keep(&mut self, item: ItemId) {
        let mut pending = vec![item];
        while let Some(item) = pending.pop() {
            if self.note(Fact::Kept(item)) {
                self.to_scan.push(item);
                let items = &self.index.items;
                pending.extend(items[item].parent);
                pending.extend(items[item].children.iter().filter(|&&child| items[child].is_fixed));
            }
        }
    }

    /// Keeps what the kept `item` mentions.
    fn follow(&mut self, item: ItemId) -> Result<()> {
        match &self.index.items[item].kind {
            Kind::Off => return Ok(()),
            Kind::Broken(error) => bail!("{error}"),
            Kind::Import { .. } => self.follow_import(item),
            Kind::ExternCrate(_) => self.link_extern_crate(item),
            Kind::Macro { .. } => self.link_exported_macro(item),
            _ => {}
        }
        if let Some(owner) = self.index.items[item].owner
            && let Some(name) = self.index.items[item].name.clone()
        {
            if matches!(self.index.items[owner].kind, Kind::Trait) {
                self.note(Fact::TraitKeeps(owner, Some(name)));
            } else if !self.traits_of(owner).is_empty() {
                self.note(Fact::TraitMember(name));
            }
        }
        self.scan(item)
    }
}
