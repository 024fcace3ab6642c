use predicates::str::contains;

use crate::Folder;

#[test]
fn a_new_solution_passes_its_sample_and_is_never_overwritten() {
    let folder = Folder::with(&[]);
    folder.run("new задача-1").success();
    folder.run("test задача-1").success().stdout(contains("1 of 1 accepted"));
    folder.write("задача-1.rs", "mine");
    folder.run("new задача-1").code(2).stderr(contains("exists already"));
    assert_eq!(folder.read("задача-1.rs"), "mine");
    for name in ["../up", "a/b", "'a b'", ".hidden", "''", "josephus", "build", "NUL"] {
        folder.run(&format!("new {name}")).code(2);
    }
}

#[test]
fn a_failed_start_leaves_nothing_and_keeps_cases() {
    let folder = Folder::with(&[("testdata", "a file in the way")]);
    folder.run("new a").code(2);
    assert!(!folder.path("a.rs").exists());
    let folder = Folder::with(&[("testdata/a/sample-1.in", "mine")]);
    folder.run("new a").success();
    assert_eq!(folder.read("testdata/a/sample-1.in"), "mine");
}

#[test]
fn a_checkout_supplies_its_own_files() {
    let folder = Folder::with(&[
        ("Cargo.toml", ""),
        ("src/lib.rs", "pub mod io;\n"),
        ("src/io/mod.rs", "pub fn local() {}\n"),
        ("src/bin/ojkit/main.rs", ""),
        ("src/bin/only.rs", "//! Only One\nfn main() { ojkit::io::local() }"),
    ]);
    folder.write("testdata/only/a.in", "");
    folder.write("testdata/only/a.out", "");
    assert_eq!(folder.output("list").lines().count(), 2);
    assert!(folder.output("bundle only").contains("pub fn local"));
    folder.run("test --all").success().stdout(contains("1 of 1 problems accepted"));
    folder.write("testdata/only/a.out", "something");
    folder.run("test --all").code(1).stdout(contains("only/a"));
    assert!(
        folder
            .command("new second")
            .current_dir(folder.path("src/io"))
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(
        folder.path("src/bin/second.rs").is_file()
            && folder.path("testdata/second/sample-1.in").is_file()
    );
}

#[test]
fn a_bad_header_is_refused() {
    let folder = Folder::with(&[
        ("a.rs", "//! A\n//! - Limits: quick\n"),
        ("b.rs", "//! - Checker: rm -r x\nfn main() {}"),
        ("c.in", ""),
        ("c.out", ""),
    ]);
    folder.run("test a").code(2).stderr(contains("a.rs:2: expected limits"));
    folder.run("test b --cases .").code(2).stderr(contains("the header's checker"));
}

#[test]
fn completions_name_the_subcommands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Folder::with(&[]).run(&format!("completions {shell}")).success().stdout(contains("stress"));
    }
}
