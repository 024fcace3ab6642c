use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::Folder;

fn run_script(script: &str, options: &str) -> (Folder, Assert) {
    let folder = Folder::with(&[("a.in", ""), ("a.out", "ok"), ("s.sh", script)]);
    let result = folder.run(&format!("test --exe 'sh s.sh' --cases . {options}"));
    (folder, result)
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    run_script("echo ok; echo oops >&2; exit 3", "")
        .1
        .code(1)
        .stdout(starts_with("RE ").and(contains("oops")));
    run_script("kill -SEGV $$", "").1.code(1).stdout(starts_with("RE ").and(contains("SIGSEGV")));
    run_script("while :; do :; done", "--time-limit 0.1").1.code(1).stdout(starts_with("TLE"));
    run_script("sleep 1000", "--time-limit 0.1").1.code(1).stdout(starts_with("TLE"));
    run_script("yes", "--time-limit 60").1.code(1).stdout(starts_with("OLE"));
    run_script("yes >&2", "--time-limit 60").1.code(1).stdout(starts_with("OLE"));
    run_script(
        "head -c 200000000 /dev/zero | tail -c 150000000 | wc -c",
        "--memory-limit 40 --time-limit 60",
    )
    .1
    .code(1)
    .stdout(starts_with("MLE"));
}

#[test]
#[cfg(target_os = "linux")]
fn children_are_stopped_even_outside_the_process_group() {
    let (folder, result) = run_script(
        "sleep 1000 & echo $! > pids; setsid sleep 1000 & echo $! >> pids; sleep 0.1; echo ok",
        "",
    );
    result.success();
    assert_eq!(
        folder.read("pids").lines().map(|pid| crate::signal("0", pid)).collect::<Vec<_>>(),
        [false; 2]
    );
}

#[test]
fn children_that_the_judge_inherited_are_left_alone() {
    let folder = Folder::with(&[("a.in", ""), ("a.out", "")]);
    let script = "mkfifo pipe; cat pipe > log & exec ojkit test --exe cat --cases . > pipe";
    let mut shell = assert_cmd::Command::new("sh");
    shell
        .args(["-c", script])
        .current_dir(folder.path(""))
        .envs(crate::environment())
        .assert()
        .success();
    assert!(folder.read("log").contains("1 of 1 accepted"));
}

#[test]
fn other_programs_are_held_to_the_statement_only() {
    let folder = Folder::with(&[("own/a.in", "\u{FEFF}7"), ("own/a.out", "7")]);
    folder.run("test cses-2163 --exe cses-2163").success().stdout(contains("untidy").not());
    folder.run("test cses-2163").success().stdout(contains("untidy/byte-order-mark"));
    folder
        .run("test --cases own --exe cat")
        .code(1)
        .stdout(contains("starts with a byte-order mark"));
}

#[test]
fn a_command_meets_no_shell() {
    let folder = Folder::with(&[("a.in", ""), ("a.out", "$HOME; * b"), ("a.args", "b")]);
    folder.run("test --cases . --exe 'echo $HOME; *'").success();
}

#[test]
#[cfg(target_os = "linux")]
fn recursion_a_million_deep_has_room_and_is_compiled_once() {
    let deep = "fn depth(n: u32) -> u32 { let pad = std::hint::black_box([n; 16]); if n == 0 { 0 } else { depth(n - 1) + std::hint::black_box(&pad)[0].min(1) } }
        fn main() { println!(\"{}\", depth(1_000_000)) }";
    let wrapper = "#!/bin/sh\ntest \"$1\" = --version || echo built >> log\nexec rustc \"$@\"\n";
    let folder = Folder::with(&[
        ("deep.rs", deep),
        ("testdata/deep/a.in", ""),
        ("testdata/deep/a.out", "1000000"),
    ]);
    folder.write_executable("wrapper", wrapper);
    for _ in 0..2 {
        let mut command =
            assert_cmd::Command::from_std(folder.command("test deep --time-limit 30"));
        command.env("RUSTC", "./wrapper").env("OJKIT_CACHE", "cache").assert().success();
    }
    assert_eq!(folder.read("log"), "built\n");
}

const SUM: &str = "fn main() { println!(\"3\") }";

fn builds(folder: &Folder) -> Vec<std::path::PathBuf> {
    folder
        .path("cache/ojkit-builds")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect()
}

#[test]
fn a_damaged_build_is_built_again() {
    let folder = Folder::with(&[("a.rs", SUM), ("testdata/a/1.in", ""), ("testdata/a/1.out", "3")]);
    let test = || folder.prepared("test a").env("OJKIT_CACHE", "cache").assert().success();
    test();
    for length in [0, 5000] {
        for build in builds(&folder) {
            let mut truncate = assert_cmd::Command::new("truncate");
            truncate.arg(format!("--size={length}")).arg(build).assert().success();
        }
        test();
    }
}

#[test]
fn a_build_in_use_outlasts_a_full_cache() {
    let waiting = r#"fn main() { std::fs::write("started", "").unwrap();
        while std::fs::metadata("go").is_err() { std::thread::sleep(std::time::Duration::from_millis(5)) } }"#;
    let folder = Folder::with(&[("a.rs", waiting), ("b.rs", SUM)]);
    for file in ["1.in", "1.out", "2.in", "2.out"] {
        folder.write(&format!("testdata/a/{file}"), "");
    }
    let mut first =
        folder.command("test a --time-limit 100").env("OJKIT_CACHE", "cache").spawn().unwrap();
    folder.wait_for("started");
    (0..150).for_each(|number| folder.write(&format!("cache/ojkit-builds/{number}"), ""));
    folder.prepared("run b").env("OJKIT_CACHE", "cache").assert().success();
    assert!(builds(&folder).len() < 110);
    folder.write("go", "");
    assert!(first.wait().unwrap().success());
}

#[test]
fn a_judge_has_its_usual_limits_and_checker() {
    let folder = Folder::with(&[
        ("a.in", "yEs"),
        ("a.out", "YES"),
        ("stack/a.in", ""),
        ("stack/a.out", "262144"),
    ]);
    let case = "test --cases . --case a.in --exe cat";
    folder.run(&format!("{case} --judge kattis")).stdout(contains("1 of 2 accepted"));
    folder.run(&format!("{case} --judge cses")).stdout(contains("0 of 2 accepted"));
    folder.write("big.py", "//! - Limits: 512 MB");
    let stack = "test big.py --cases stack --exe 'sh -c \"ulimit -s\"' --judge";
    folder.run(&format!("{stack} codeforces")).success();
    folder.run(&format!("{stack} cses")).code(1).stdout(contains("524288"));
    folder
        .run(&stack.replace("big.py", "").replace("--judge", "--judge yosupo"))
        .code(1)
        .stdout(contains("1048576"));
}
