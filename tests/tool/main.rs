//! The `ojkit` command, run from empty folders as an installed copy would be.

mod bundle;
#[cfg(unix)]
mod cases;
mod checkers;
#[cfg(unix)]
mod debugging;
mod docs;
mod helpers;
#[cfg(unix)]
mod interactive;
#[cfg(unix)]
mod judging;
mod listen;
#[cfg(unix)]
mod packages;
mod platform;
#[path = "../support/problems.rs"]
#[cfg_attr(not(unix), allow(dead_code))]
mod problems;
mod project;
mod round;
mod scaffold;
mod scores;
#[cfg(target_os = "linux")]
mod signals;
#[cfg(unix)]
mod sources;
mod stand_ins;
mod streams;
#[cfg(unix)]
mod stress;
mod submit;
#[cfg(unix)]
mod verdicts;

use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::assert::Assert;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A scratch folder, with a space and another script in its name.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::Builder::new().prefix("ojkit тест ").tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `ojkit` with these arguments, in this folder, with the kit's other binaries on the path.
    fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ojkit"));
        command.args(shell_words::split(arguments).unwrap()).current_dir(self.0.path());
        command.envs(environment()).env_remove("RUST_BACKTRACE");
        command
    }

    /// The time-out turns a hang into a failure; it is no measure of speed.
    fn prepared(&self, arguments: &str) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        command.timeout(Duration::from_secs(300));
        command
    }

    fn run(&self, arguments: &str) -> Assert {
        self.prepared(arguments).assert()
    }

    fn feed(&self, arguments: &str, input: &str) -> Assert {
        self.prepared(arguments).write_stdin(input).assert()
    }

    /// Another process copies it, as a file that this one has had open for writing may be "busy".
    #[cfg(unix)]
    fn write_executable(&self, name: &str, text: &str) {
        self.write(".draft", text);
        assert_cmd::Command::new("install")
            .args([self.path(".draft"), self.path(name)])
            .assert()
            .success();
    }

    /// Waits for a file that a program makes.
    fn wait_for(&self, name: &str) {
        wait_until(|| self.path(name).exists());
    }

    fn output(&self, arguments: &str) -> String {
        stdout(&self.run(arguments).success())
    }
}

fn environment() -> [(&'static str, std::ffi::OsString); 2] {
    let binaries = Path::new(env!("CARGO_BIN_EXE_ojkit")).parent().unwrap().to_path_buf();
    let path = std::env::var_os("PATH").unwrap_or_default();
    let path =
        std::env::join_paths([binaries].into_iter().chain(std::env::split_paths(&path))).unwrap();
    [("PATH", path), ("OJKIT_CACHE", env!("CARGO_TARGET_TMPDIR").into())]
}

/// The deadline turns a hang into a failure; it is no measure of speed.
#[track_caller]
fn wait_until(mut holds: impl FnMut() -> bool) {
    let started = std::time::Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[cfg(unix)]
fn signal(name: &str, pid: impl ToString) -> bool {
    let mut kill = std::process::Command::new("sh");
    kill.args(["-c", &format!("kill -{name} $0"), &pid.to_string()])
        .output()
        .unwrap()
        .status
        .success()
}

/// A Rust program that needs no crate. In `body`, `read()` gives the numbers of the input.
fn program(body: &str) -> String {
    format!(
        "#![allow(dead_code)]
        fn numbers(text: &str) -> Vec<i64> {{ text.split_whitespace().flat_map(str::parse).collect() }}
        fn read() -> Vec<i64> {{ numbers(&std::io::read_to_string(std::io::stdin()).unwrap()) }}
        fn main() {{ {body} }}\n"
    )
}

/// `path` as this system writes it.
fn native(path: &str) -> String {
    path.replace('/', std::path::MAIN_SEPARATOR_STR)
}

fn stdout(result: &Assert) -> String {
    String::from_utf8(result.get_output().stdout.clone()).unwrap()
}
