//! From what a user typed to a solution, its cases and its checker.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use tempfile::TempDir;

use super::{Header, Kit};
use crate::judge::{self, Case, Checker};
use crate::recipes;

/// A Rust solution: one of the kit's, or a user's file.
pub(crate) struct Solution {
    /// Its file's name, without `.rs`.
    pub(crate) name: String,
    /// Its file. A built-in solution has none, and this is where a checkout has it.
    pub(crate) path: PathBuf,
    /// Its metadata.
    pub(crate) header: Header,
    pub(crate) text: String,
    pub(super) is_built_in: bool,
}

/// What cases are asked for.
pub(crate) struct Wanted {
    /// Only an interactor can do without them.
    pub(crate) need_answers: bool,
    /// Another program will be run in the solution's place.
    pub(crate) for_other_program: bool,
}

/// A solution's cases, which may live in a temporary folder.
pub(crate) struct Cases {
    /// The cases.
    pub(crate) list: Vec<Case>,
    _unpacked: TempDir,
}

impl Solution {
    /// Finds `target`: a path that ends in `.rs`, or a name.
    ///
    /// Outside a checkout, `name.rs` in the current folder comes before the kit's own problem.
    pub(crate) fn find(kit: &Kit, target: &Path) -> Result<Solution> {
        let (name, problems) = (target.to_string_lossy(), kit.problems()?);
        let is_problem = problems.iter().any(|problem| *problem == name);
        let local = PathBuf::from(format!("{name}.rs"));
        if target.extension().is_some_and(|ending| ending == "rs") {
            Solution::from_file(kit, target)
        } else if is_problem && (kit.root.is_some() || !local.is_file()) {
            Solution::from_kit(kit, &name)
        } else if local.is_file() {
            Solution::from_file(kit, &local)
        } else if Kit::is_command(&name) {
            bail!("{name} is a command, not a judge problem; `ojkit list` shows the problems")
        } else if target.is_file() {
            bail!(
                "{target:?} is not a Rust file; `test` and `stress` run any other program with --exe"
            )
        } else if Path::new("testdata").join(target).is_dir() {
            bail!(
                "there is no {name}.rs; for another language, drop the name and give --cases testdata/{name}"
            )
        } else {
            let typed = name.to_lowercase();
            let likeness = |problem: &&String| {
                strsim::normalized_damerau_levenshtein(&typed, problem)
                    + f64::from(u8::from(problem.contains(&typed)))
            };
            let nearest = problems
                .iter()
                .rev()
                .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
                .filter(|problem| likeness(problem) >= 0.5);
            let hint =
                nearest.map(|problem| format!(" did you mean {problem}?")).unwrap_or_default();
            bail!("there is no problem {name:?};{hint} `ojkit list` shows them all")
        }
    }

    /// The kit's solution of the problem `name`.
    pub(crate) fn from_kit(kit: &Kit, name: &str) -> Result<Solution> {
        let file = format!("src/bin/{name}.rs");
        let text = kit.read(&file).with_context(|| format!("cannot read {file} as UTF-8 text"))?;
        Solution::new(kit.root.clone().unwrap_or_default().join(file), text, kit.root.is_none())
    }

    fn from_file(kit: &Kit, path: &Path) -> Result<Solution> {
        let text = std::fs::read_to_string(path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let mut solution = Solution::new(path.into(), text, false)?;
        // Someone's own answer to one of the kit's problems is held to that problem's rules.
        if let Ok(Solution { header: known, .. }) = Solution::from_kit(kit, &solution.name) {
            let header = &mut solution.header;
            (header.time, header.megabytes) =
                (header.time.or(known.time), header.megabytes.or(known.megabytes));
            header.checker = header.checker.take().or(known.checker);
        }
        Ok(solution)
    }

    fn new(path: PathBuf, text: String, is_built_in: bool) -> Result<Solution> {
        let header = Header::parse(&text).map_err(|error| anyhow!("{}:{error}", path.display()))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Solution { name, path, header, text, is_built_in })
    }

    /// Where its own cases belong: `testdata/<name>` beside it, or beside its package's `src`.
    pub(crate) fn cases_folder(&self) -> PathBuf {
        let folder = self.path.parent().filter(|_| !self.is_built_in).unwrap_or(Path::new(""));
        let beside = folder.join("testdata").join(&self.name);
        let real = std::path::absolute(folder.join(".")).unwrap_or_default();
        let (depth, name) = match real.parent() {
            _ if self.is_built_in => return beside,
            _ if real.ends_with("src/bin") => (2, self.name.as_ref()),
            _ if beside.is_dir() || self.name != "main" => return beside,
            Some(package) if real.ends_with("src") && package.join("Cargo.toml").is_file() => {
                (1, self.name.as_ref())
            }
            Some(outer) if outer.ends_with("src/bin") => (3, real.file_name().unwrap_or_default()),
            _ => return beside,
        };
        let mut package = folder.to_path_buf();
        for _ in 0..depth {
            if package.file_name().is_none() || !package.pop() {
                package.push("..");
            }
        }
        package.join("testdata").join::<&OsStr>(name)
    }

    /// Its own cases, and those of the kit's problem of the same name.
    ///
    /// The kit's `untidy` cases break the statement, so only the kit's solution is held to them.
    pub(crate) fn cases(&self, kit: &Kit, wanted: Wanted) -> Result<Cases> {
        let Wanted { need_answers, for_other_program } = wanted;
        let unpacked = tempfile::tempdir().context("cannot make a temporary folder")?;
        let (shared, own) = (kit.cases(&self.name, unpacked.path())?, self.cases_folder());
        let is_shared = shared
            .as_ref()
            .is_some_and(|folder| folder.canonicalize().ok() == own.canonicalize().ok());
        let mut list =
            shared.map_or(Ok(Vec::new()), |folder| judge::find_cases(&folder, need_answers))?;
        if for_other_program || !(is_shared || self.is_built_in) {
            list.retain(|case| !Path::new(&case.name).starts_with("untidy"));
        }
        if own.is_dir() && !is_shared {
            list.extend(judge::find_cases(&own, need_answers)?);
        }
        Ok(Cases { list, _unpacked: unpacked })
    }

    /// The checker that its header names. A header cannot name a program to run.
    pub(crate) fn checker(&self) -> Result<Checker> {
        let name = self.header.checker.as_deref().unwrap_or("tokens");
        let unknown = || anyhow!("expected tokens, exact, float:1e-6 or own, found {name:?}");
        let checker = Checker::named(name, recipes::own_checker(&self.name))
            .and_then(|checker| checker.ok_or_else(unknown));
        checker.with_context(|| format!("{}: the header's checker", self.path.display()))
    }
}
