//! Problems whose input or output is a named file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::{Limits, Program};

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

    /// The file that a header or a page names. They also write "stdin" or "standard input" there.
    pub(crate) fn named(text: &str) -> Result<Option<String>> {
        let name = text.trim().trim_matches('`');
        if name.contains(' ') && !name.contains(['/', '"'])
            || ["", "stdin", "stdout"].contains(&name)
        {
            return Ok(None);
        }
        ensure!(Files::is_plain(name), "expected a file's name with no folder, found {text:?}");
        Ok(Some(name.to_string()))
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

impl Program {
    /// What a trusted solution answers to `input`, whether it uses the files or the standard streams.
    pub(crate) fn answer(
        &self,
        input: &Path,
        files: &Files,
        limits: Limits,
    ) -> Result<Result<Vec<u8>, String>> {
        let Some(stage) = files.stage()? else { return self.output(Some(input), limits) };
        stage.input.as_ref().map(|file| std::fs::copy(input, file)).transpose()?;
        let printed = self.clone().in_folder(stage.folder()).output(Some(input), limits)?;
        Ok(printed.map(|printed| {
            stage.output.and_then(|file| std::fs::read(file).ok()).unwrap_or(printed)
        }))
    }
}
