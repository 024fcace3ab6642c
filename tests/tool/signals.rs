//! Ctrl-C and Ctrl-Z reach everything that `ojkit` runs.

use std::process::{Child, Stdio};

use crate::{Folder, signal, wait_until};

/// It notes itself and a child of its own in `pids`, and waits.
const HANG: &str = "#!/bin/sh\ntest \"$1\" = --version && exec rustc --version
    sleep 1000 & echo $$ $! > draft; mv draft pids; wait\n";

fn hanging(arguments: &str, variable: &str) -> (Folder, Child) {
    let folder = Folder::with(&[
        ("testdata/a/a.in", ""),
        ("testdata/a/a.out", ""),
        ("a.rs", "fn main() {}"),
        ("a.c", ""),
        ("a.py", ""),
    ]);
    folder.write_executable("hang", HANG);
    let mut command = folder.command(arguments);
    let judge = command.env(variable, folder.path("hang")).stdin(Stdio::null()).spawn().unwrap();
    folder.wait_for("pids");
    (folder, judge)
}

#[test]
fn ctrl_c_leaves_nothing_running() {
    for (arguments, variable) in [
        ("test a --exe ./hang --time-limit 100", "UNUSED"),
        ("test a --exe ./hang --time-limit 100 --watch", "UNUSED"),
        ("test a --exe cat --interactor ./hang --time-limit 100", "UNUSED"),
        ("test a --exe cat --checker ./hang", "UNUSED"),
        ("stress --exe cat --brute cat --gen ./hang", "UNUSED"),
        ("bundle a", "RUSTC"),
        ("test a.c", "CC"),
        ("run a.py", "PYTHON"),
    ] {
        let (folder, mut judge) = hanging(arguments, variable);
        signal("INT", judge.id());
        assert_eq!(judge.wait().unwrap().code(), Some(130), "{arguments}");
        assert!(!folder.read("pids").split_whitespace().any(|pid| signal("0", pid)), "{arguments}");
    }
}

fn is_stopped(pid: &str) -> bool {
    std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap().contains(") T ")
}

#[test]
fn ctrl_z_stops_the_solution_and_its_clock() {
    let (folder, mut judge) = hanging("test a --exe ./hang --time-limit 2", "UNUSED");
    let pids = format!("{} {}", folder.read("pids"), judge.id());
    signal("TSTP", judge.id());
    wait_until(|| pids.split_whitespace().all(is_stopped));
    // Past the five seconds for which it may wait.
    std::thread::sleep(std::time::Duration::from_millis(5200));
    signal("CONT", judge.id());
    wait_until(|| !pids.split_whitespace().any(is_stopped));
    signal("TERM", pids.split_whitespace().nth(1).unwrap());
    assert!(judge.wait().unwrap().success());
}
