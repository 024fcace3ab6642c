//! What the bundler is given: a solution, and the crates that it may reach.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::Deserialize;

pub(crate) type PackageId = usize;

/// The solution is the first package of its graph.
pub(crate) const SOLUTION: PackageId = 0;

#[derive(Clone)]
pub(crate) struct Graph {
    pub(crate) packages: Vec<Package>,
    /// The solution's own file.
    pub(crate) text: String,
}

/// One crate.
#[derive(Clone, Default)]
pub(crate) struct Package {
    /// As its manifest has it.
    pub(crate) name: String,
    /// As code has it.
    pub(crate) crate_name: String,
    pub(crate) version: String,
    pub(crate) license: Option<String>,
    /// A loose file has none.
    pub(crate) edition: Option<u32>,
    /// Its `lib.rs`, or the solution's file.
    pub(crate) root: PathBuf,
    pub(crate) origin: Origin,
    pub(crate) is_proc_macro: bool,
    pub(crate) settings: Settings,
    pub(crate) features: BTreeSet<String>,
    /// By the names that its code knows them by.
    pub(crate) dependencies: BTreeMap<String, PackageId>,
    /// What Cargo gives to `env!`.
    pub(crate) variables: BTreeMap<String, String>,
    /// It is slow to run, so it runs only if the code asks for something that it may have set.
    pub(crate) build_script: Option<BuildScript>,
}

/// What a manifest says under `[package.metadata.ojkit]`.
#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Settings {
    /// It is `false` if its doc comments are a reference manual, which its author wants left out.
    bundle_docs: Option<bool>,
    /// Its author vouches that it means the same in every edition, and that its code for one target
    /// needs no `impl` that another's does not.
    pub(crate) portable: bool,
    /// Its author vouches that code which needs one of its `impl`s does not compile without it.
    pub(crate) impls_on_demand: bool,
    /// The cheapest first.
    pub(crate) switches: Vec<Switch>,
}

/// A feature that makes a crate smaller and slower, and changes nothing else.
#[derive(Clone, Deserialize)]
pub(crate) struct Switch {
    pub(crate) feature: String,
    /// What the user is told.
    #[serde(default)]
    pub(crate) cost: String,
}

impl Settings {
    pub(super) fn omits_docs(&self) -> bool {
        self.bundle_docs == Some(false)
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) enum Origin {
    /// A path or a git repository.
    #[default]
    Local,
    Registry,
    /// Files inside this program.
    Embedded(fn(&Path) -> Option<&'static [u8]>),
    /// The judge has it, so it stays an import.
    Judge,
}

type Outcome = Result<BuildOutput, String>;
pub(crate) type BuildScript = Rc<LazyCell<Outcome, Box<dyn FnOnce() -> Outcome>>>;

/// What a build script told Cargo.
#[derive(Default)]
pub(crate) struct BuildOutput {
    /// Each is `name` or `name="value"`.
    pub(crate) flags: Vec<String>,
    pub(crate) variables: BTreeMap<String, String>,
}

impl Graph {
    /// Adds `packages`, which refer to each other from 0, and returns the first one's new number.
    pub(crate) fn append(&mut self, packages: Vec<Package>) -> PackageId {
        let first = self.packages.len();
        for mut package in packages {
            package.dependencies.values_mut().for_each(|dependency| *dependency += first);
            self.packages.push(package);
        }
        first
    }

    /// Lets the solution use `package` by its name, unless that name means something already.
    pub(crate) fn offer(&mut self, package: PackageId) {
        let name = self.packages[package].crate_name.clone();
        self.packages[SOLUTION].dependencies.entry(name).or_insert(package);
    }
}

impl Package {
    pub(super) fn read(&self, path: &Path) -> std::io::Result<Vec<u8>> {
        match self.origin {
            Origin::Embedded(read) => Ok(read(path).ok_or(std::io::ErrorKind::NotFound)?.to_vec()),
            _ => std::fs::read(path),
        }
    }

    pub(super) fn has_file(&self, path: &Path) -> bool {
        match self.origin {
            Origin::Embedded(read) => read(path).is_some(),
            _ => path.is_file(),
        }
    }
}
