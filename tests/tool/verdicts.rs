//! What each checker accepts.

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::Folder;

/// Judges `output` against `answer`, by way of a solution that echoes its input.
fn check(checker: &str, output: &str, answer: &str) -> Assert {
    Folder::with(&[("a.in", output), ("a.out", answer)])
        .run(&format!("test --exe cat --cases . --checker '{checker}'"))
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
        ("3.9999999979", "4"),
        ("4", "4.0000001"),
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
        .and(predicate::function(|text: &str| text.len() < 1000));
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
fn a_tolerance_that_lost_its_minus_is_pointed_out() {
    check("float:1e6", "917.5", "0.25").success().stderr(contains("did you mean float:1e-6?"));
    check("float:1e-3", "3.9999939794", "4").success().stderr("");
}

#[test]
fn letter_case_can_be_ignored_and_is_suggested() {
    check("nocase", "yEs 1", "YES 1").success();
    check("tokens", "yEs", "YES").code(1).stdout(contains("--checker nocase"));
    check("tokens", "no", "YES").code(1).stdout(contains("nocase").not());
    check("nocase", "no", "YES").code(1);
}

#[test]
fn a_web_page_s_spaces_in_an_answer_are_white_space() {
    for answer in ["1\u{A0}2\u{A0}", "1\u{3000}2", "1 \u{200B}2"] {
        check("tokens", "1 2", answer).success();
        check("float:1e-6", "1 2", answer).success();
        check("tokens", answer, answer).success();
        check("tokens", answer, "1 2").code(1);
    }
}

#[test]
fn an_icpc_validator_is_not_taken_for_a_checker() {
    for status in [42, 43] {
        check(&format!("sh -c \"exit {status}\""), "", "").code(2).stderr(contains("--package"));
    }
}

#[test]
fn a_broken_checker_is_not_a_wrong_answer() {
    let folder = Folder::with(&[
        ("d/a.in", "1"),
        ("d/a.out", "2"),
        ("typo.py", "import sys\nopen(sys.argv[2])\nassert prnt()"),
        ("syntax.py", "def"),
        ("fair.py", "import sys\nassert open(sys.argv[2]).read() == '7'"),
    ]);
    let test =
        |checker: &str| folder.run(&format!("test --exe cat --cases d --checker '{checker}'"));
    for checker in
        ["python3 nosuch.py", "sh nosuch.sh", "typo.py", "syntax.py", "false", "diff", "cmp"]
    {
        test(checker).code(2).stderr(contains("seems broken"));
    }
    // Its answer file is not a right output.
    test("fair.py").code(1).stdout(starts_with("WA "));
}
