//! Starting a solution from the template.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::save::create_files;
use super::{Header, Kit};

const TEMPLATE: &str = include_str!("template.rs");
const MAX_NAME_BYTES: usize = 100;

/// A problem to start.
pub struct NewProblem {
    /// The name of its file and of its folder of cases.
    pub name: String,
    /// What goes at the top of the file.
    pub header: Header,
    /// Inputs and their answers.
    pub samples: Vec<(String, String)>,
}

impl NewProblem {
    /// A problem of which only the name is known. Its one case fits the template.
    pub fn blank(name: &str) -> NewProblem {
        let header = Header {
            title: name.to_string(),
            checker: Some("tokens".to_string()),
            ..Header::default()
        };
        NewProblem {
            name: name.to_string(),
            header,
            samples: vec![("1 2\n".to_string(), "3\n".to_string())],
        }
    }
}

/// Writes the solution and its cases, and returns the solution's path and the cases' folder.
///
/// In a checkout they go where the kit's own do, and otherwise in the current folder. Nothing is
/// ever overwritten.
pub fn create(kit: &Kit, problem: &NewProblem) -> Result<(PathBuf, PathBuf)> {
    let name = &problem.name;
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|symbol| symbol.is_alphanumeric() || "-_".contains(symbol));
    if !is_plain || name.len() > MAX_NAME_BYTES {
        bail!(
            "{name:?} cannot be a name: use letters and digits, with - or _ between, up to {MAX_NAME_BYTES} bytes"
        );
    } else if Kit::is_command(name) {
        bail!("{name} is one of the kit's commands; choose another name");
    }
    let (sources, root) = match &kit.root {
        Some(root) => (root.join("src/bin"), root.as_path()),
        None => (PathBuf::new(), Path::new("")),
    };
    let (path, folder) = (sources.join(format!("{name}.rs")), root.join("testdata").join(name));
    if path.symlink_metadata().is_ok() {
        bail!("{} exists already", path.display());
    }
    let source = format!("{}\n{TEMPLATE}", problem.header.comment());
    let mut files = vec![(path.clone(), source.as_bytes())];
    // Cases that are there already are the user's, and the template's sample would not fit them.
    if folder.read_dir().map_or(true, |mut entries| entries.next().is_none()) {
        for (number, (input, answer)) in (1..).zip(&problem.samples) {
            files.push((folder.join(format!("sample-{number}.in")), input.as_bytes()));
            files.push((folder.join(format!("sample-{number}.out")), answer.as_bytes()));
        }
    }
    create_files(&files)?;
    std::fs::create_dir_all(&folder)?;
    Ok((path, folder))
}
