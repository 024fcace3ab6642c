//! Problems whose input or output is a named file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempDir;

/// The files that take the place of the standard streams.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Files {
    pub(crate) input: Option<String>,
    pub(crate) output: Option<String>,
}

impl Files {
    /// Whether `name` is a file in the current folder on every system.
    pub(crate) fn is_plain(name: &str) -> bool {
        let is_usual = |symbol: char| symbol.is_alphanumeric() || "._-+".contains(symbol);
        (1..=200).contains(&name.len()) && !name.starts_with('.') && name.chars().all(is_usual)
    }

    /// An empty folder for one run, if there are any files.
    pub(super) fn stage(&self) -> Result<Option<Stage>> {
        if *self == Files::default() {
            return Ok(None);
        }
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let [input, output] =
            [&self.input, &self.output].map(|name| Some(folder.path().join(name.as_ref()?)));
        Ok(Some(Stage { folder, input, output }))
    }
}

pub(super) struct Stage {
    folder: TempDir,
    pub(super) input: Option<PathBuf>,
    pub(super) output: Option<PathBuf>,
}

impl Stage {
    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }
}
