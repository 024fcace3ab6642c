//! Starting a solution from the template.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::save::{create_files, free_case_names};
use super::{Header, Kit, Solution};

const TEMPLATE: &str = include_str!("template.rs");
const MAX_NAME_BYTES: usize = 100;

/// A problem to start.
pub(crate) struct NewProblem {
    /// The name of its file and of its folder of cases.
    pub(crate) name: String,
    /// What goes at the top of the file.
    pub(crate) header: Header,
    /// Inputs and their answers.
    pub(crate) samples: Vec<(String, String)>,
}

impl NewProblem {
    /// A problem of which only the name is known.
    ///
    /// It gets a sample that fits the template, unless that would contradict cases which exist.
    pub(crate) fn named(kit: &Kit, name: &str) -> NewProblem {
        if let Ok(known) = Solution::from_kit(kit, name) {
            return NewProblem {
                name: name.to_string(),
                header: known.header,
                samples: Vec::new(),
            };
        }
        let has_cases =
            kit.cases_folder(name).read_dir().is_ok_and(|mut files| files.next().is_some());
        let samples =
            if has_cases { Vec::new() } else { vec![("1 2\n".to_string(), "3\n".to_string())] };
        let header = Header {
            title: name.to_string(),
            checker: Some("tokens".to_string()),
            ..Header::default()
        };
        NewProblem { name: name.to_string(), header, samples }
    }
}

/// Writes the solution and its cases, and returns the solution's path and the cases' folder.
///
/// In a checkout they go where the kit's own do, and otherwise in the current folder. Nothing is
/// ever overwritten.
pub(crate) fn create(kit: &Kit, problem: &NewProblem) -> Result<(PathBuf, PathBuf)> {
    let name = &problem.name;
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|symbol| symbol.is_alphanumeric() || "-_".contains(symbol));
    if !is_plain || name.len() > MAX_NAME_BYTES {
        bail!(
            "{name:?} cannot be a name: use letters and digits, with - or _ between, up to {MAX_NAME_BYTES} bytes"
        );
    } else if Kit::is_reserved(name) {
        bail!("{name} is a reserved name; choose another");
    }
    let sources = kit.root.as_ref().map(|root| root.join("src/bin")).unwrap_or_default();
    let (path, folder) = (sources.join(format!("{name}.rs")), kit.cases_folder(name));
    if path.symlink_metadata().is_ok() {
        bail!("{} exists already", path.display());
    }
    let source = format!("{}\n{TEMPLATE}", problem.header.comment());
    let mut files = vec![(path.clone(), source.as_bytes())];
    for (path, (input, answer)) in free_case_names(&folder, "sample").zip(&problem.samples) {
        files.push((path.with_extension("out"), answer.as_bytes()));
        files.push((path, input.as_bytes()));
    }
    create_files(&files)?;
    std::fs::create_dir_all(&folder)?;
    Ok((path, folder))
}
