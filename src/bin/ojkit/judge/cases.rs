//! Finding cases: `name.in` with `name.out` or `name.ans`, and perhaps `name.args`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use walkdir::WalkDir;

/// One test.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    /// Its path in the folder, without the extension.
    pub(crate) name: String,
    /// What the solution reads.
    pub(crate) input: PathBuf,
    /// The expected output. Only an interactive case may have none.
    pub(crate) answer: Option<PathBuf>,
    /// Arguments for the solution.
    pub(crate) arguments: Vec<String>,
}

/// The cases in `folder` and below it, in order of name. Half a pair is an error.
pub(crate) fn find_cases(folder: &Path, need_answers: bool) -> Result<Vec<Case>> {
    // Hidden files include the `._name.in` that macOS leaves in archives.
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut cases = Vec::new();
    for entry in WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown)
    {
        let path = entry.context("cannot read the cases")?.into_path();
        let beside = |ending: &str| {
            [ending.to_string(), ending.to_uppercase()]
                .map(|ending| path.with_extension(ending))
                .into_iter()
                .find(|file| file.is_file())
        };
        match path.extension().filter(|_| path.is_file()).and_then(|ending| ending.to_str()) {
            Some("in" | "IN") => {
                // Beside an `.ans`, an `.out` is usually some solution's old output.
                let answer = beside("ans").or_else(|| beside("out"));
                if need_answers && answer.is_none() {
                    bail!("{} has no answer: add a .out or .ans file beside it", path.display());
                }
                let arguments = beside("args").map_or(Ok(Vec::new()), |file| arguments(&file))?;
                let name =
                    path.strip_prefix(folder)?.with_extension("").to_string_lossy().into_owned();
                cases.push(Case { name, input: path, answer, arguments });
            }
            // Not half a case, but a C compiler's output: an answer would be text.
            Some("out") if path.ends_with("a.out") && std::fs::read(&path)?.contains(&0) => {}
            Some("out" | "OUT" | "ans" | "ANS" | "args") if beside("in").is_none() => {
                bail!("{} has no input: add a .in file beside it", path.display());
            }
            _ => {}
        }
    }
    Ok(cases)
}

fn arguments(file: &Path) -> Result<Vec<String>> {
    let read = || {
        anyhow::Ok(shell_words::split(
            std::fs::read_to_string(file)?.trim_start_matches('\u{FEFF}').trim(),
        )?)
    };
    read().with_context(|| format!("cannot read {}", file.display()))
}
