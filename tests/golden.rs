//! Every `testdata/<binary>/<case>.in` as a named test of the binary that Cargo builds.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use libtest_mimic::{Arguments, Failed, Trial};
use predicates::str::is_empty;
use walkdir::WalkDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SOLVERS: [&str; 3] = ["josephus", "egg-drop", "dice-sum"];
const CASE_FILES: [&str; 4] = ["in", "out", "ans", "args"];

fn main() {
    let (mut binaries, mut trials) = (names_in("src/bin"), Vec::new());
    binaries.remove("ojkit");
    for name in names_in("testdata").difference(&binaries) {
        trials.push(Trial::test(name, || Err("these cases have no binary".into())));
    }
    for binary in binaries.iter().filter(|binary| !is_interactive(binary)) {
        let folder = Path::new(ROOT).join("testdata").join(binary);
        let cases = cases_in(&folder);
        if cases.is_empty() {
            trials.push(Trial::test(binary, || Err("it has no cases".into())));
        }
        for input in cases {
            let case = input.strip_prefix(&folder).unwrap().with_extension("");
            let (name, binary) = (format!("{binary}/{}", case.display()), binary.clone());
            trials.push(Trial::test(name, move || run(&binary, &input)));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn names_in(folder: &str) -> BTreeSet<String> {
    let paths = Path::new(ROOT).join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let names = paths.map(|path| path.file_stem().unwrap().to_string_lossy().into_owned());
    names.filter(|name| !name.starts_with('.')).collect()
}

fn is_interactive(binary: &str) -> bool {
    std::fs::read_to_string(format!("{ROOT}/src/bin/{binary}.rs"))
        .is_ok_and(|source| source.contains("//! - Interactive: yes"))
}

/// The input of every case of which any file exists, so that half a pair fails.
fn cases_in(folder: &Path) -> BTreeSet<PathBuf> {
    let files = WalkDir::new(folder).into_iter().flatten().map(|entry| entry.into_path());
    let is_part = |path: &PathBuf| {
        CASE_FILES.iter().any(|ending| path.extension() == Some(ending.as_ref()))
            && !path.file_name().unwrap().as_encoded_bytes().starts_with(b".")
    };
    files.filter(is_part).map(|path| path.with_extension("in")).collect()
}

/// The binary must end quietly, and `ojkit test` must accept it.
fn run(binary: &str, input: &Path) -> Result<(), Failed> {
    let ojkit = Path::new(env!("CARGO_BIN_EXE_ojkit"));
    let executable = ojkit.with_file_name(format!("{binary}{}", std::env::consts::EXE_SUFFIX));
    let arguments = std::fs::read_to_string(input.with_extension("args")).unwrap_or_default();
    let mut command = Command::new(&executable);
    command.args(shell_words::split(arguments.trim())?).pipe_stdin(input)?;
    command.assert().try_success()?.try_stderr(is_empty())?;

    let alone = tempfile::tempdir()?;
    for file in CASE_FILES.map(|ending| input.with_extension(ending)) {
        if file.exists() {
            std::fs::copy(&file, alone.path().join(file.file_name().unwrap()))?;
        }
    }
    let rules = if SOLVERS.contains(&binary) { "--checker=exact" } else { binary };
    let mut judge = Command::new(ojkit);
    judge.current_dir(ROOT).args(["test", rules, "--time-limit=60", "--cases"]).arg(alone.path());
    judge.arg("--exe").arg(&*shell_words::quote(&executable.to_string_lossy()));
    judge.assert().try_success()?;
    Ok(())
}
