//! Every `testdata/<binary>/<case>.in` as a named test, checked as `ojkit test` would check it.

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use libtest_mimic::{Arguments, Failed, Trial};
use ojkit::judge::{Case, Checker, find_cases};
use ojkit::kit::{Kit, Solution};
use predicates::str::is_empty;

const SOLVERS: [&str; 3] = ["josephus", "egg-drop", "dice-sum"];

fn main() -> anyhow::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let kit = Kit { root: Some(root.into()) };
    let mut binaries = SOLVERS.map(|name| (name.to_string(), Checker::Exact)).to_vec();
    let problems = kit.problems()?;
    for name in &problems {
        let solution = Solution::from_kit(&kit, name)?;
        if !solution.header.interactive {
            binaries.push((name.clone(), solution.checker()?));
        }
    }
    let mut trials = Vec::new();
    for (binary, checker) in binaries {
        match find_cases(&root.join("testdata").join(&binary), true) {
            Ok(cases) if cases.is_empty() => {
                trials.push(failure(&binary, "it has no cases".into()))
            }
            Ok(cases) => trials.extend(cases.into_iter().map(|case| {
                let (executable, checker) = (executable(&binary), checker.clone());
                Trial::test(format!("{binary}/{}", case.name), move || {
                    run(&executable, &case, &checker)
                })
            })),
            Err(error) => trials.push(failure(&binary, format!("{error:#}"))),
        }
    }
    for entry in root.join("testdata").read_dir()? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') && !SOLVERS.contains(&&*name) && !problems.contains(&name) {
            trials.push(failure(&name, "these cases have no binary".into()));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn executable(binary: &str) -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_ojkit"))
        .with_file_name(format!("{binary}{}", std::env::consts::EXE_SUFFIX))
}

fn failure(name: &str, reason: String) -> Trial {
    Trial::test(name, || Err(reason.into()))
}

fn run(executable: &Path, case: &Case, checker: &Checker) -> Result<(), Failed> {
    let mut command = Command::new(executable);
    let result = command
        .args(&case.arguments)
        .pipe_stdin(&case.input)?
        .assert()
        .try_success()?
        .try_stderr(is_empty())?;
    let output = tempfile::NamedTempFile::new()?;
    std::fs::write(&output, &result.get_output().stdout)?;
    let answer = case.answer.as_ref().ok_or("there is no answer")?;
    checker
        .objection(&case.input, output.path(), answer)?
        .map_or(Ok(()), |objection| Err(objection.into()))
}
