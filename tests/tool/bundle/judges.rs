//! Each judge as it is: its flags, its compiler and its size limit.

use predicates::prelude::*;
use predicates::str::contains;

use super::{assert_lacks, with_library, works};
use crate::Folder;

#[test]
fn a_judge_s_flag_is_set() {
    let main = "#[cfg(ONLINE_JUDGE)]\nconst A: u8 = \"text\";\nfn main() {}";
    let folder = Folder::with(&[("a.rs", main)]);
    folder.run("bundle a.rs --judge codeforces").code(2).stderr(contains("a.rs:2"));
    folder.run("bundle a.rs --judge cses").success();

    let main = "#[cfg(not(ONLINE_JUDGE))]\nuse my_debug::dump;
        fn main() { #[cfg(not(ONLINE_JUDGE))] my_debug::start(); println!(\"{}\", cfg!(ONLINE_JUDGE)) }";
    works(&[("main.rs", main)], "--judge codeforces", "true");
    Folder::with(&[("a.rs", main)])
        .run("bundle a.rs --judge cses")
        .code(2)
        .stderr(contains("a.rs:2: `my_debug`"));
}

#[test]
fn what_is_newer_than_the_judge_s_compiler_is_named() {
    let folder = with_library(
        "fn main() {\n println!(\"{}\", 9u64.isqrt() + mylib::f()) }",
        "\n\npub fn f() -> u64 { [1].is_sorted() as u64 }",
    );
    let result = folder.run("bundle src/main.rs --judge cses").success();
    result.stderr(
        contains("main.rs:2: `isqrt` needs rustc 1.84, too new for cses's 1.75")
            .and(contains("lib.rs:3: `is_sorted`")),
    );
    folder.run("bundle src/main.rs --judge luogu").success().stderr(contains("too new").not());
}

#[test]
fn comments_and_indentation_go_only_when_the_size_limit_demands() {
    let padding = "    // padding\n".repeat(3500);
    let lib = format!(
        "/// Docs.\npub fn f() -> &'static str {{\n{padding}    let _ = 1 /* and */ - -1;\n    \"a\n    // b\"\n}}\npub fn g() {{\n{}    panic!()\n}}",
        "\n"
    );
    let folder = with_library("// Mine.\nfn main() { println!(\"{:?}\", mylib::f()) }", &lib);
    assert!(folder.same_as_cargo("--judge codeforces").contains("    // padding"));
    let squeezed = folder.same_as_cargo("--judge spoj");
    assert!(squeezed.starts_with("// Mine.\n") && squeezed.contains("\n// mylib 0.3.1"));
    assert_lacks(&squeezed, &["padding", "Docs", "    let"]);
    folder.run("bundle src/main.rs --judge spoj").stderr(contains("crates lost their comments"));
    folder.write("src/main.rs", "fn main() { mylib::f(); mylib::g() }");
    folder.run("test src/main.rs --judge spoj").code(1).stdout(contains("lib.rs:3509:5"));

    folder.write("src/main.rs", format!("fn main() {{\n{padding}}}"));
    let result = folder.run("bundle src/main.rs --judge spoj --no-verify").success();
    result
        .stderr(contains("all of it lost"))
        .stdout(predicates::str::starts_with("fn main() {\n}\n"));
}

#[test]
#[cfg(unix)]
fn a_wrapped_compiler_has_builds_of_its_own() {
    use std::os::unix::fs::PermissionsExt;
    let main = "fn main() { println!(\"{}\", std::hint::black_box(255u8) + 1) }";
    let folder =
        Folder::with(&[("a.rs", main), ("testdata/a/1.in", ""), ("testdata/a/1.out", "0")]);
    let test_with = |options: &str| {
        folder.write("wrapper", format!("#!/bin/sh\nexec rustc {options} \"$@\"\n"));
        std::fs::set_permissions(folder.path("wrapper"), PermissionsExt::from_mode(0o755)).unwrap();
        assert_cmd::Command::from_std(folder.command("test a"))
            .env("RUSTC", folder.path("wrapper"))
            .assert()
    };
    folder.run("test a").success();
    test_with("-C overflow-checks=on").code(1).stdout(contains("overflow"));
    test_with("").success();
}
