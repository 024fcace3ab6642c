use std::process::Stdio;
use std::time::Duration;

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::Folder;

/// Judges `output` against `answer`, by way of a solution that echoes its input.
fn check(checker: &str, output: &str, answer: &str) -> Assert {
    Folder::with(&[("a.in", output), ("a.out", answer)])
        .run(&format!("test --exe cat --cases . --checker '{checker}'"))
}

fn run_script(script: &str, options: &str) -> (Folder, Assert) {
    let folder = Folder::with(&[("a.in", ""), ("a.out", "ok"), ("s.sh", script)]);
    let result = folder.run(&format!("test --exe 'sh s.sh' --cases . {options}"));
    (folder, result)
}

fn is_running(pid: &str) -> bool {
    std::process::Command::new("sh")
        .args(["-c", "kill -0 $0", pid])
        .stderr(Stdio::null())
        .status()
        .unwrap()
        .success()
}

#[test]
fn cases_are_found_at_any_depth_and_half_a_pair_is_an_error() {
    let folder = Folder::with(&[
        ("d/sample/1.in", "a"),
        ("d/sample/1.ans", "a"),
        ("d/secret/g/2.x.in", "b"),
        ("d/secret/g/2.x.out", "c"),
    ]);
    folder.write("d/sample/._1.in", "");
    folder.write("d/a.out", b"\x7FELF\0");
    let expected = contains("sample/1")
        .and(contains("secret/g/2.x"))
        .and(contains("1 of 2 accepted, 1 WA"))
        .and(contains("\x1B").not());
    folder.run("test --exe cat --cases d").code(1).stdout(expected).stderr("");
    folder.write("d/3.in", "");
    folder
        .run("test --exe cat --cases d")
        .code(2)
        .stdout("")
        .stderr(contains("3.in has no answer"));
    Folder::with(&[("a.out", "")])
        .run("test --exe cat --cases .")
        .code(2)
        .stderr(contains("has no input"));
    Folder::with(&[]).run("test --exe cat --cases .").code(2).stderr(contains("no cases"));
    folder
        .run("test --exe no-such-program --cases d/sample")
        .code(2)
        .stderr(contains("cannot start"));
    folder.run("test").code(2);
}

#[test]
fn white_space_matters_only_to_exact_which_shows_it() {
    for (output, shown) in
        [("1 2 \n", r#"expected "\n", found " ""#), ("1 2\r\n", r"output: 1 2\r\n")]
    {
        check("tokens", output, "1 2\n").success().stdout(starts_with("AC "));
        check("exact", output, "1 2\n")
            .code(1)
            .stdout(contains("line 1, byte 4").and(contains(shown)));
    }
    check("tokens", "1 2", "\u{FEFF}1\r\n2\r\n\x1A").success();
    check("tokens", "1", "1\n2\n")
        .code(1)
        .stdout(contains("line 2, token 1: expected \"2\", found the end of the output"));
    check("tokens", "1 \x1B[2J", "1")
        .code(1)
        .stdout(contains(r#"expected the end of the output, found "\u{1b}[2J""#));
}

#[test]
fn a_tolerance_includes_its_bound_and_spares_whole_numbers() {
    for (output, answer) in [
        ("0.500001", "0.5"),
        ("0.499999", "0.5"),
        ("2000002", "2000000.0"),
        ("7.000", "7"),
        ("-0", "0"),
        ("yes 1e-7", "yes 0.0"),
    ] {
        check("float:1e-6", output, answer).success();
    }
    let huge = ("9007199254740993", "9007199254740992");
    for (output, answer) in [
        ("nan", "0.5"),
        ("inf", "0.5"),
        ("0.5000011", "0.5"),
        ("1000000008", "1000000007"),
        huge,
        ("", "0.0"),
        ("0", ""),
    ] {
        check("float:1e-6", output, answer).code(1);
    }
    check("float:nan", "1", "1").code(2);
}

#[test]
fn one_wrong_line_in_a_million_is_shown() {
    let answer: String = (1..=1_000_000).map(|line| format!("{line} x\n")).collect();
    let shown = contains("line 987654, token 2: expected \"x\", found \"y\"")
        .and(predicate::function(|text: &str| text.len() < 400));
    check("tokens", &answer.replace("987654 x", "987654 y"), &answer).code(1).stdout(shown);
    let digits = "1".repeat(5000);
    check("tokens", &format!("{digits}2{digits}"), &format!("{digits}3{digits}"))
        .code(1)
        .stdout(contains("1121").and(contains("1131")));
}

#[test]
fn outside_checkers_follow_testlib() {
    let checker = r#"sh -c "test $(cat \"$1\") = found && test $(cat \"$2\") = wanted || { echo mismatch >&2; exit 1; }""#;
    check(checker, "found", "wanted").success();
    check(checker, "wanted", "found").code(1).stdout(contains("mismatch"));
    check("sh -c \"exit 3\"", "", "").code(2).stderr(contains("the checker failed"));
    check("token", "", "").code(2).stderr(contains("a checker is tokens"));
}

#[test]
fn a_problems_own_checker_takes_ties_in_any_order() {
    let folder = Folder::with(&[("a.in", "2 0 0 0 0"), ("a.out", "5 4 6 3 7 2 8")]);
    for (output, code) in [
        ("5 6 4 3 7 8 2", 0),
        ("4 5 6 3 7 2 8", 1),
        ("5 4 6 3 7 2", 1),
        ("5 4 4 3 7 2 8", 1),
        ("5 4 6 3 7 2 8 9", 1),
    ] {
        folder.run(&format!("test kattis-dnddice --cases . --exe 'echo {output}'")).code(code);
    }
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
    assert_eq!(folder.read("pids").lines().map(is_running).collect::<Vec<_>>(), [false; 2]);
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
fn ctrl_c_leaves_nothing_running() {
    let folder = Folder::with(&[
        ("a.in", ""),
        ("a.out", ""),
        ("s.sh", "sleep 1000 & echo $$ $! > draft; mv draft pids; wait"),
    ]);
    let mut judge =
        folder.command("test --exe 'sh s.sh' --cases . --time-limit 100").spawn().unwrap();
    while !folder.path("pids").exists() && judge.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    std::process::Command::new("sh")
        .args(["-c", "kill -INT $0", &judge.id().to_string()])
        .status()
        .unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert!(!folder.read("pids").split_whitespace().any(is_running));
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
        ("draft", wrapper),
    ]);
    // Copied by another process, as a file that this one has had open for writing may be "busy".
    std::process::Command::new("install")
        .args([folder.path("draft"), folder.path("wrapper")])
        .status()
        .unwrap();
    for _ in 0..2 {
        let mut command =
            assert_cmd::Command::from_std(folder.command("test deep --time-limit 30"));
        command.env("RUSTC", "./wrapper").env("OJKIT_CACHE", "cache").assert().success();
    }
    assert_eq!(folder.read("log"), "built\n");
}
