//! The folder that the tool works in, and the problems and cases that it has.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use include_dir::Dir;

use super::embedded::{SOURCES, TESTDATA};
use super::{Language, Solution};

/// The folder of a project's copy of the library. It is also what marks a project.
pub(crate) const LIBRARY: &str = "ojkit-lib";
/// The binaries that are not judge problems.
const COMMANDS: [&str; 4] = ["ojkit", "josephus", "egg-drop", "dice-sum"];

/// A checkout's files, or else the copies inside this program.
pub(crate) struct Kit {
    /// The checkout's top folder.
    pub(crate) root: Option<PathBuf>,
    /// The top folder of a project that `ojkit init` made.
    pub(crate) project: Option<PathBuf>,
}

impl Kit {
    /// The checkout or the project that holds the current folder, if one does.
    pub(crate) fn here() -> Result<Kit> {
        let current = std::env::current_dir().context("cannot find the current folder")?;
        let depth = current
            .ancestors()
            .position(|folder| Kit::is_checkout(folder) || Kit::is_project(folder));
        // A relative folder keeps the paths in messages short.
        let top: Option<PathBuf> = depth.map(|depth| std::iter::repeat_n("..", depth).collect());
        Ok(match top.as_deref().is_some_and(Kit::is_checkout) {
            true => Kit { root: top, project: None },
            false => Kit { root: None, project: top },
        })
    }

    pub(super) fn is_checkout(folder: &Path) -> bool {
        ["Cargo.toml", "src/lib.rs", "src/bin/ojkit/main.rs"]
            .iter()
            .all(|file| folder.join(file).is_file())
    }

    pub(super) fn is_project(folder: &Path) -> bool {
        folder.join("Cargo.toml").is_file() && folder.join(LIBRARY).is_dir()
    }

    /// The package that new solutions go in.
    fn home(&self) -> Option<&Path> {
        self.root.as_deref().or(self.project.as_deref())
    }

    /// Whether `solution` is built in, or a file of the checkout.
    pub(crate) fn owns(&self, solution: &Solution) -> bool {
        let real = |path: &Path| path.join(".").canonicalize().ok();
        let (root, folder) =
            (self.root.as_deref().and_then(real), solution.path.parent().and_then(real));
        let package = folder.as_ref().and_then(|folder| {
            folder.ancestors().find(|folder| folder.join("Cargo.toml").is_file())
        });
        solution.is_built_in || (root.is_some() && package == root.as_deref())
    }

    /// A source file, by its path in the package.
    pub(crate) fn read(&self, path: &str) -> Option<String> {
        match &self.root {
            Some(root) => std::fs::read_to_string(root.join(path)).ok(),
            None => {
                Some(SOURCES.get_file(path.strip_prefix("src/")?)?.contents_utf8()?.to_string())
            }
        }
    }

    /// The names of the judge problems, in order.
    pub(crate) fn problems(&self) -> Result<Vec<String>> {
        let files: Vec<PathBuf> = match &self.root {
            Some(root) => binaries(root)?,
            None => SOURCES
                .get_dir("bin")
                .into_iter()
                .flat_map(Dir::files)
                .map(|file| file.path().into())
                .collect(),
        };
        Ok(names_of(&files))
    }

    /// The source files in a project's `src/bin`, in order.
    pub(crate) fn own_sources(&self) -> Vec<PathBuf> {
        let mut files =
            self.project.as_deref().and_then(|project| binaries(project).ok()).unwrap_or_default();
        files.retain(|file| {
            Language::of(file).is_some()
                && file.file_name().is_some_and(|name| name.as_encoded_bytes()[0] != b'.')
        });
        files.sort();
        files
    }

    /// The names of those in Rust.
    pub(crate) fn own_solutions(&self) -> Vec<String> {
        names_of(&self.own_sources())
    }

    /// Whether `name` cannot be a problem's: the kit, Cargo or Windows keeps it for something else.
    pub(crate) fn is_reserved(name: &str) -> bool {
        let name = name.to_lowercase();
        let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
            .contains(&name.trim_end_matches(char::is_numeric));
        is_device
            || Kit::is_command(&name)
            || ["build", "deps", "examples", "incremental"].contains(&&*name)
    }

    pub(super) fn is_command(name: &str) -> bool {
        COMMANDS.contains(&name)
    }

    /// Where a new solution goes: among the package's binaries, or else in the current folder.
    pub(crate) fn new_source(&self, name: &str) -> PathBuf {
        self.home().map(|home| home.join("src/bin")).unwrap_or_default().join(format!("{name}.rs"))
    }

    /// Where the cases of `name` go: in the checkout or the project, or else in the current folder.
    pub(crate) fn cases_folder(&self, name: &str) -> PathBuf {
        self.home().unwrap_or(Path::new("")).join("testdata").join(name)
    }

    /// The folder of a problem's cases, if it has one. Built-in cases are unpacked into `scratch`.
    pub(super) fn cases(&self, name: &str, scratch: &Path) -> Result<Option<PathBuf>> {
        match (&self.root, TESTDATA.get_dir(name)) {
            _ if Kit::is_command(name) => Ok(None),
            (Some(_), _) => Ok(Some(self.cases_folder(name)).filter(|folder| folder.is_dir())),
            (None, None) => Ok(None),
            (None, Some(cases)) => {
                std::fs::create_dir(scratch.join(name))?;
                cases.extract(scratch).context("cannot unpack the cases")?;
                Ok(Some(scratch.join(name)))
            }
        }
    }
}

fn binaries(package: &Path) -> Result<Vec<PathBuf>> {
    package.join("src/bin").read_dir()?.map(|entry| Ok(entry?.path())).collect()
}

fn names_of(files: &[PathBuf]) -> Vec<String> {
    let names = files.iter().filter_map(|file| file.file_name()?.to_str()?.strip_suffix(".rs"));
    let names = names.filter(|name| !name.starts_with('.') && !Kit::is_command(name));
    let mut names: Vec<_> = names.map(String::from).collect();
    names.sort();
    names
}
