//! Starting a solution from the template.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::embedded::TEMPLATE;
use super::save::{create_files, free_case_names};
use super::{Header, Kit, Site, Solution};
use crate::judge::Files;

/// A project's own template.
pub(super) const TEMPLATE_FILE: &str = "template.rs";
/// What is replaced in a template, for a problem with files or with many cases to an input.
const CALL: &str = "io::run(solve)";
const MAX_NAME_BYTES: usize = 100;

/// A problem to start.
pub(crate) struct NewProblem {
    /// The name of its file and of its folder of cases.
    pub(crate) name: String,
    /// What goes at the top of the file.
    pub(crate) header: Header,
    /// Inputs and their answers.
    pub(crate) samples: Vec<(String, String)>,
    /// Whether an input is a count and then so many cases.
    pub(crate) has_many_cases: bool,
}

pub(crate) struct Created {
    pub(crate) source: PathBuf,
    pub(crate) cases: PathBuf,
    /// What the user's template could not be given.
    pub(crate) caveat: Option<String>,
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
                has_many_cases: false,
            };
        }
        let has_cases =
            kit.cases_folder(name).read_dir().is_ok_and(|mut files| files.next().is_some());
        let samples =
            if has_cases { Vec::new() } else { vec![("1 2\n".to_string(), "3\n".to_string())] };
        let header = Header {
            title: name.to_string(),
            checker: Some(Site::checker_of(Site::of(name)).to_string()),
            ..Header::default()
        };
        NewProblem { name: name.to_string(), header, samples, has_many_cases: false }
    }

    /// What takes the place of `CALL`.
    fn call(&self) -> String {
        let Files { input, output } = &self.header.files;
        let start = match input.is_some() || output.is_some() {
            true => format!("io::run_on_files({input:?}, {output:?}, "),
            false => "io::run(".to_string(),
        };
        let each_case = "|input, output| {
        for _ in 0..input.read::<usize>()? {
            solve(input, output)?;
        }
        Ok(())
    }";
        format!("{start}{})", if self.has_many_cases { each_case } else { "solve" })
    }
}

/// Writes the solution and its cases. Nothing is ever overwritten.
pub(crate) fn create(kit: &Kit, problem: &NewProblem) -> Result<Created> {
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
    let (path, folder) = (kit.new_source(name), kit.cases_folder(name));
    if path.symlink_metadata().is_ok() {
        bail!("{} exists already", path.display());
    }
    let (template, call) = (template(kit)?, problem.call());
    let caveat = (call != CALL && !template.contains(CALL)).then(|| {
        format!(
            "your template has no `{CALL}`, which this problem needs as `{}`",
            call.split_whitespace().collect::<Vec<_>>().join(" ")
        )
    });
    let source = format!("{}\n{}", problem.header.comment(), template.replace(CALL, &call));
    let mut files = vec![(path.clone(), source.as_bytes())];
    for (path, (input, answer)) in free_case_names(&folder, "sample").zip(&problem.samples) {
        files.push((path.with_extension("out"), answer.as_bytes()));
        files.push((path, input.as_bytes()));
    }
    create_files(&files)?;
    std::fs::create_dir_all(&folder)?;
    Ok(Created { source: path, cases: folder, caveat })
}

/// The project's own, if it has one.
fn template(kit: &Kit) -> Result<String> {
    let own = kit.project.as_ref().map(|project| project.join(TEMPLATE_FILE));
    let Some(path) = own.filter(|path| path.exists()) else { return Ok(TEMPLATE.to_string()) };
    let text = std::fs::read_to_string(&path)
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{FEFF}').to_string())
}
