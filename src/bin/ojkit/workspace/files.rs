//! Where the library, the problems and their cases come from.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
static TESTDATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/testdata");

/// The binaries that are not judge problems.
const COMMANDS: [&str; 4] = ["ojkit", "josephus", "egg-drop", "dice-sum"];

/// A checkout's files, or else the copies inside this program.
pub(crate) struct Kit {
    /// The checkout's top folder.
    pub(crate) root: Option<PathBuf>,
}

impl Kit {
    /// The checkout that holds the current folder, if one does.
    pub(crate) fn here() -> Result<Kit> {
        let is_checkout = |folder: &&Path| {
            let manifest = std::fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
            manifest.lines().any(|line| line.trim() == r#"name = "ojkit""#)
                && folder.join("src/io").is_dir()
        };
        let current = std::env::current_dir().context("cannot find the current folder")?;
        // A relative root keeps the paths in messages short.
        let depth = current.ancestors().position(|folder| is_checkout(&folder));
        Ok(Kit { root: depth.map(|depth| std::iter::repeat_n("..", depth).collect()) })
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
            Some(root) => std::fs::read_dir(root.join("src/bin"))?
                .map(|entry| Ok(entry?.path()))
                .collect::<Result<_>>()?,
            None => SOURCES
                .get_dir("bin")
                .into_iter()
                .flat_map(Dir::files)
                .map(|file| file.path().into())
                .collect(),
        };
        let names = files.iter().filter_map(|file| file.file_name()?.to_str()?.strip_suffix(".rs"));
        let mut names: Vec<String> = names
            .filter(|name| !name.starts_with('.') && !Kit::is_command(name))
            .map(String::from)
            .collect();
        names.sort();
        Ok(names)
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

    /// Where the cases of `name` go: in the checkout, or else in the current folder.
    pub(super) fn cases_folder(&self, name: &str) -> PathBuf {
        self.root.clone().unwrap_or_default().join("testdata").join(name)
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
