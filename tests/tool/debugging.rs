//! `run`, `--debug`, `--watch`, and what a rejection shows.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use predicates::prelude::*;
use predicates::str::contains;

use crate::{Folder, signal};

const SQUARE: &str = "mod maths;

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let square = maths::square(dbg!(line.trim().parse().unwrap()));
    println!(\"{}\", square);
    std::process::exit(square % 2 * 7)
}
";

fn squares() -> Folder {
    Folder::with(&[
        ("q.rs", SQUARE),
        ("maths.rs", "pub fn spare() {}\n\npub fn square(x: i32) -> i32 {\n    x * x\n}\n"),
        ("testdata/q/big.in", "65536\n"),
        ("testdata/q/big.out", "4294967296\n"),
        ("testdata/q/small.in", "2\n"),
        ("testdata/q/small.out", "4\n"),
    ])
}

#[test]
fn run_gives_the_solution_s_own_output_and_status() {
    let folder = squares();
    folder
        .feed("run q", "4\n")
        .success()
        .stdout("16\n")
        .stderr(predicates::str::starts_with("[q.rs:6"));
    folder.feed("run q", "3\n").code(7).stdout("9\n");
    folder.feed("run q", "x\n").code(101).stdout("").stderr(contains("panicked at q.rs:6"));
    folder.feed("run cses-2163", "7 2").success().stdout("3 6 2 7 5 1 4\n").stderr("");
    folder.write("a.py", "import os, sys\nprint(sys.argv[1], flush=True)\nos.abort()");
    folder.run("run a -- --word").code(134).stdout("--word\n");
    folder.run("run nothing").code(2);
}

#[test]
fn an_overflow_is_found_at_its_line_with_its_callers() {
    let folder = squares();
    let found = || {
        let frames = contains("at maths.rs:4:5, in ").and(contains("at q.rs:6:"));
        contains("multiply with overflow").and(frames).and(contains("/rustc/").not())
    };
    folder.run("test q").code(1).stdout(contains("1 WA").and(contains("--debug")));
    folder.run("test q --debug").code(1).stdout(found().and(contains("1 RE")));
    folder.feed("run q --debug", "65536").code(101).stderr(found());
    let stress = "stress q --debug --no-shrink --gen 'sh -c \"echo 65536\"' --brute cat";
    folder.run(stress).code(1).stdout(found().and(contains("--debug --gen")));
}

#[test]
fn standard_error_is_shown_for_an_accepted_case_when_asked_for() {
    let folder = squares();
    folder.run("test q").stdout(contains("unwrap() = 65536").and(contains("unwrap() = 2").not()));
    folder.run("test q --case small").success().stdout(contains("unwrap() = 2"));
}

#[test]
fn every_rejection_shows_its_evidence_cut_to_fit() {
    let input: String = (0..100_000).map(|line| format!("in{line}\n")).collect();
    let folder = Folder::with(&[("a.in", &input), ("a.out", "wanted")]);
    for ending in ["exit 0", "exit 1", "while :; do :; done"] {
        folder.write(
            "s.sh",
            format!("printf 'said\\033'; seq 100000 >&2; echo last words >&2; {ending}"),
        );
        let report =
            crate::stdout(&folder.run("test --cases . --exe 'sh s.sh' --time-limit 0.5").code(1));
        for part in [
            "input:\n        in0",
            "answer:\n        wanted",
            "output:\n        said\\u{1b}",
            "last words",
        ] {
            assert!(report.contains(part), "{report}");
        }
        assert!(report.lines().count() < 60, "{report}");
    }
}

#[test]
fn watch_tests_again_after_each_kind_of_save() {
    let folder = squares();
    let mut command = folder.command("test q --watch");
    let mut watch = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (sender, lines) = std::sync::mpsc::channel();
    let output = BufReader::new(watch.stdout.take().unwrap());
    std::thread::spawn(move || {
        output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let expect = |wanted: &str| {
        while !lines.recv_timeout(std::time::Duration::from_secs(120)).unwrap().starts_with(wanted)
        {
        }
    };
    expect("1 of 2 accepted");
    expect("watching");
    folder.write("testdata/q/big.out", "0");
    expect("2 of 2 accepted");
    expect("watching");
    folder.write("maths.rs", "pub fn square(");
    expect("watching");
    folder.write(".maths.rs.new", "pub fn square(_: i32) -> i32 { 6 }");
    std::fs::rename(folder.path(".maths.rs.new"), folder.path("maths.rs")).unwrap();
    expect("0 of 2 accepted");
    signal("INT", watch.id());
    assert_eq!(watch.wait().unwrap().code(), Some(130));
}

#[test]
fn run_keeps_the_order_of_the_two_streams() {
    let folder = Folder::with(&[(
        "a.rs",
        "fn main() { for at in 0..3 { eprint!(\"e{at} \"); println!(\"o{at}\") } }",
    )]);
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", "ojkit run a 2>&1"]).current_dir(folder.path("")).envs(crate::environment());
    shell.assert().success().stdout("e0 o0\ne1 o1\ne2 o2\n");
}
