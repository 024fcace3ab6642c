use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::Folder;

/// Plays the building for `egg-drop play`. Its input is `eggs floors lowest-that-breaks drops`.
const BUILDING: &str = r#"
read -r eggs floors breaks drops < "$1"
echo "$eggs $floors"
while read -r first second third; do
    case $first in
        drop) drops=$((drops - 1))
              [ $drops -ge 0 ] || { echo "too many drops" >&2; exit 1; }
              if [ "$second" -ge "$breaks" ]; then echo broke; else echo survived; fi ;;
        breaks) exit $((third != breaks)) ;;
        never) exit $((breaks <= floors)) ;;
    esac
done
exit 1
"#;

fn play(solution: &str, interactor: &str, case: &str) -> Assert {
    play_with("", solution, interactor, case)
}

/// The case's answer is 5.
fn play_with(options: &str, solution: &str, interactor: &str, case: &str) -> Assert {
    Folder::with(&[("a.in", case), ("a.ans", "5"), ("interactor.sh", interactor), ("solution.sh", solution)])
        .run(&format!("test --cases . --exe 'sh solution.sh' --interactor 'sh interactor.sh' --time-limit 1 {options}"))
}

#[test]
fn egg_drop_play_is_judged_by_its_interactor() {
    for case in ["2 100 77 14\n", "2 100 101 14\n", "3 100 1 9\n"] {
        play("exec egg-drop play", BUILDING, case).success().stdout(starts_with("AC "));
    }
    play("exec egg-drop play", BUILDING, "2 100 77 13\n")
        .code(1)
        .stdout(starts_with("WA ").and(contains("too many drops")));
}

#[test]
fn a_solution_that_never_flushes_runs_out_of_time() {
    play("egg-drop play | tail -n 99", BUILDING, "2 100 77 14\n")
        .code(1)
        .stdout(starts_with("TLE").and(contains("flushed")));
}

#[test]
fn whoever_ends_first_decides() {
    play("exec yes", "exit 1", "").code(1).stdout(starts_with("WA "));
    play("read -r line; exit 7", BUILDING, "2 100 77 14\n").code(1).stdout(starts_with("RE "));
    play("read -r line", BUILDING, "2 100 77 14\n").code(1).stdout(starts_with("WA "));
    play("sleep 0.3; kill -SEGV $$", "exit 0", "").code(1).stdout(starts_with("RE "));
    play("sleep 1000", "exit 0", "").code(1).stdout(starts_with("TLE"));
    play("exec cat", "exit 3", "").code(2).stderr(contains("the interactor failed"));
}

#[test]
fn a_solution_that_fails_after_it_is_accepted_is_rejected() {
    for (afterwards, verdict) in
        [("sleep 0.2; exit 101", "RE "), ("cat; exit 1", "RE "), ("while :; do :; done", "TLE")]
    {
        play(&format!("echo 5; {afterwards}"), "read -r x", "")
            .code(1)
            .stdout(starts_with(verdict));
    }
    play("exec yes", "exit 0", "").code(1);
    for afterwards in ["cat", "sleep 0.2; echo bye"] {
        play(&format!("echo 5; {afterwards}"), "read -r x", "").success();
    }
}

#[test]
fn a_checker_judges_what_the_interactor_recorded() {
    let recorder = r#"echo 2 3; read -r sum; echo "$sum" > "$2""#;
    for checker in ["tokens", "float:1e-6", r#"'sh -c "test $(cat \"$1\") = $(cat \"$2\")"'"#] {
        let options = format!("--checker {checker}");
        play_with(&options, "read -r a b; echo $((a + b))", recorder, "").success();
        play_with(&options, "echo -999", recorder, "").code(1).stdout(starts_with("WA "));
    }
    play("echo -999", recorder, "").success().stdout(contains("give --checker"));
}

#[test]
fn the_verdict_does_not_wait_for_a_pipe() {
    play("exit 0", "seq 100000; read -r x || exit 1", "").code(1).stdout(starts_with("WA "));
    play("exit 0", "exec yes", "").code(1).stdout(starts_with("WA "));
    #[cfg(target_os = "linux")]
    play("setsid sleep 1000 & sleep 0.1", "read -r x || exit 1", "")
        .code(1)
        .stdout(starts_with("WA "));
}

#[test]
fn a_rejection_shows_the_dialogue_as_text() {
    let result = play(
        r"read -r x; printf '? \033[2J\n'; echo aside >&2; read -r x",
        "echo 9; read -r x; sleep 0.1; exit 1",
        "",
    );
    result.code(1).stdout(contains("< 9\n        > ? \\u{1b}[2J\n").and(contains("aside")));
    let long = play("seq 50000", "cat > /dev/null; exit 1", "").code(1);
    long.stdout(contains("> 1\n").and(contains("> 50000\n")).and(contains("> 25000\n").not()));
}

#[test]
fn a_broken_interactor_is_not_a_wrong_answer() {
    play("exec cat", "exec python3 nosuch.py", "").code(2).stderr(contains("nosuch.py"));
    play("exec cat", "exec python3 -m nosuch", "").code(2).stderr(contains("nosuch"));
    play("exec cat", "sleep 0.7; exec cat nosuch.py", "").code(2).stderr(contains("nosuch.py"));
    play("exec cat", "exit 42", "").code(2).stderr(contains("--package"));
    play("echo x", "exec python3 -c 'int(input())'", "").code(1).stdout(starts_with("WA "));
}

#[test]
fn an_output_that_is_closed_ends_the_other_s_input() {
    play("echo $(cat)", "echo 1; exec >&-; read -r x; test $x = 1", "").success();
    play("echo 1; exec >&-; read -r x", "echo $(cat)", "").success();
}
