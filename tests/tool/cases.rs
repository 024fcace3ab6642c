//! Finding, choosing and adding cases.

use predicates::prelude::*;
use predicates::str::contains;

use crate::{Folder, stdout};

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

/// The names of the cases that these files make, each of which holds the digits in its name.
fn names(files: &str) -> Vec<String> {
    let folder = Folder::with(&[]);
    for file in files.split(' ') {
        folder.write(file, file.replace(|symbol: char| !symbol.is_ascii_digit(), ""));
    }
    let report = stdout(&folder.run("test --exe cat --cases .").success().stderr(""));
    let lines = report.lines().filter(|line| line.starts_with("AC "));
    lines.map(|line| line.rsplit(' ').next().unwrap().to_string()).collect()
}

#[test]
fn other_tools_layouts_are_read() {
    assert_eq!(names("01 01.a 02 02.a"), ["01", "02"]);
    assert_eq!(names("in/a1.in out/a1.out in/b2.in out/b2.out"), ["a1", "b2"]);
    assert_eq!(names("x/in/a1.txt x/out/a1.txt x/in/2.txt x/out/2.txt"), ["x/2", "x/a1"]);
    assert_eq!(names("in1.txt ans1.txt in2.txt out2.txt"), ["in1", "in2"]);
    assert_eq!(names("input/input00.txt output/output00.txt README.md"), ["input00"]);
    assert_eq!(names("input.1 output.1 input.2 output.2"), ["input.1", "input.2"]);
    assert_eq!(names("in/1.in in/1.out out/2.in out/2.out"), ["in/1", "out/2"]);
}

#[test]
fn cases_run_in_natural_order() {
    assert_eq!(names("1.in 1.out 10.in 10.out 2.in 2.out"), ["1", "2", "10"]);
}

#[test]
fn a_file_that_pairs_with_nothing_is_named() {
    for half in [
        "02",
        "02.a",
        "in/b.in",
        "out/b.out",
        "in/b.txt",
        "in2.txt",
        "ans2.txt",
        "output/output01.txt",
    ] {
        let folder = Folder::with(&[("01", ""), ("01.a", ""), (half, "")]);
        folder.run("test --exe cat --cases .").code(2).stderr(contains(format!("{half} has no ")));
    }
    for stray in ["in2.txt", "02", "b.inn", "notes.txt"] {
        let folder = Folder::with(&[("a.in", ""), ("a.out", ""), (stray, "")]);
        let result = folder.run("test --exe cat --cases .").success();
        result.stderr(contains(format!("{stray} pairs with nothing")));
    }
}

#[test]
fn an_editor_s_dangling_lock_is_ignored() {
    let folder = Folder::with(&[("sample-1.in", ""), ("sample-1.out", "")]);
    std::os::unix::fs::symlink("someone@somewhere.1", folder.path(".#sample-1.in")).unwrap();
    folder.run("test --exe cat --cases .").success().stderr("");
}

#[test]
fn one_case_can_be_chosen() {
    let folder =
        Folder::with(&[("x/1.in", ""), ("x/1.out", ""), ("x/11.in", "a"), ("x/11.out", "")]);
    for name in ["1", "x/1", "1.in", "./x/1.in"] {
        let result = folder.run(&format!("test --exe cat --cases . --case {name}"));
        result.success().stdout(contains("1 of 1 accepted"));
    }
    folder.run("test --exe cat --cases . --case 2").code(2).stderr(contains("only x/1, x/11"));
}

#[test]
fn a_case_is_added_in_one_command_and_replaces_nothing() {
    let folder = Folder::with(&[("a.py", "print(-int(input()))")]);
    folder.feed("add a", "\u{FEFF}1\r\n---\r\n-1\r\n").success();
    folder.run("add a --input -2 --answer 2").success();
    folder.feed("add a --answer -3 --name big", "3").success();
    let saved = ["case-1.in", "case-1.out", "case-2.in", "big.in"];
    assert_eq!(
        saved.map(|name| folder.read(&format!("testdata/a/{name}"))),
        ["1\r\n", "-1\r\n", "-2\n", "3\n"]
    );
    folder.run("add a --input 0 --answer 1 --name big").code(2).stderr(contains("exists already"));
    folder.run("add a --input 0 --answer 1 --name ../up").code(2);
    for text in ["1\n1\n", "1\n---\n---\n1\n"] {
        folder.feed("add a", text).code(2).stderr(contains("one line of ---"));
    }
    folder.run("test a").success().stdout(contains("3 of 3 accepted"));
}
