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
    let folder =
        Folder::with(&[("a.in", case), ("interactor.sh", interactor), ("solution.sh", solution)]);
    folder
        .run("test --cases . --exe 'sh solution.sh' --interactor 'sh interactor.sh' --time-limit 1")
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
    play("exec yes", "exit 0", "").success();
    play("exec egg-drop play", "echo 2 100", "").success();
    play("read -r line; exit 7", BUILDING, "2 100 77 14\n").code(1).stdout(starts_with("RE "));
    play("read -r line", BUILDING, "2 100 77 14\n").code(1).stdout(starts_with("WA "));
    play("sleep 0.3; kill -SEGV $$", "exit 0", "").code(1).stdout(starts_with("RE "));
    play("sleep 1000", "exit 0", "").code(1).stdout(starts_with("TLE"));
    play("exec cat", "exit 3", "").code(2).stderr(contains("the interactor failed"));
}
