//! Faults point at the author's own file and line.

use predicates::prelude::*;
use predicates::str::contains;

use super::with_library;
use crate::Folder;

#[test]
fn a_panic_and_a_compile_error_name_the_module_s_file() {
    let fenwick = "pub fn spare() {\n}\npub fn get(at: usize) -> u8 {\n    vec![1][at]\n}\n";
    let folder = Folder::with(&[
        ("q.rs", "mod fen;\n\nfn main() {\n    fen::get(1);\n}\n"),
        ("fen.rs", fenwick),
        ("testdata/q/a.in", ""),
        ("testdata/q/a.out", ""),
    ]);
    folder.run("test q").code(1).stdout(contains("panicked at fen.rs:4:12"));
    folder.run("bundle q").code(1).stderr(contains("fen.rs:4:12"));
    #[cfg(unix)]
    folder.run("stress q --gen true --brute true").code(1).stdout(contains("fen.rs:4:12"));
    folder.write("fen.rs", fenwick.replace("vec![1][at]", "at"));
    folder.run("test q").code(2).stderr(contains("--> fen.rs:4:5").and(contains("4 |     at")));
    folder.write("fen.rs", fenwick);
    folder.write("q.rs", "mod fen;\n\nfn main() {\n    fen::get(0);\n    unreachable!()\n}\n");
    folder.run("test q").code(1).stdout(contains("q.rs:5:5"));
}

#[test]
fn a_panic_in_a_crate_names_its_file() {
    let folder = with_library(
        "fn main() { mylib::fail() }",
        "pub fn spare() {}\n\npub fn fail() {\n    panic!()\n}",
    );
    folder.write("testdata/main/a.in", "");
    folder.write("testdata/main/a.out", "");
    folder.run("test src/main.rs").code(1).stdout(contains("lib.rs:4:5"));
}

#[test]
fn what_cannot_be_bundled_is_an_error_with_its_place() {
    for (second_line, message) in [
        ("use ojkit::josephus::winner;", "`ojkit::josephus` has no `winner`"),
        ("use ojkit::io::input::Input;", "`ojkit::io` has no `input`"),
        ("use ojkit::support::*;", "`ojkit` has no `support`"),
        ("use ojkit::{eggs, io::*}; fn f() { eggs::boil(); }", "has no `boil`"),
        ("use once_cell::race::OnceBool;", "has no `race`"),
        ("use std::io::*; use serde::Serialize;", "`cargo add serde`"),
        ("use tokio;", "`tokio`"),
        ("extern crate rayon;", "`rayon`"),
        ("fn f() { println!(\"{}\", fastrand::u8(..)); }", "`fastrand`"),
        ("#[derive(serde::Serialize)] struct S;", "`serde`"),
        ("const T: &str = include_str!(\"x\");", "cannot read x"),
        ("const T: &str = env!(\"HOME\");", "put its value in the file"),
        ("include!(\"main.rs\");", "includes itself"),
        ("#[path = \"main.rs\"] mod again;", "inside itself"),
        ("mod missing;", "no file for module `missing`"),
        ("fn f( {", "no partner"),
    ] {
        let folder = Folder::with(&[("main.rs", &format!("fn main() {{}}\n{second_line}\n"))]);
        let result = folder.run("bundle main.rs --no-verify -o out.rs").code(2).stdout("");
        result.stderr(contains("main.rs:2: ").and(contains(message)));
        assert!(!folder.path("out.rs").exists());
    }
    let folder = Folder::with(&[
        ("a.rs", "mod b;\nuse nope::x;\nfn main() { b::f() }"),
        ("b.rs", "pub fn f() {}"),
    ]);
    folder.run("bundle a.rs").code(2).stderr(contains("a.rs:2: `nope`"));
    folder.write("b.rs", "\n\npub use ojkit::nope as f;");
    folder.run("bundle a.rs").code(2).stderr(contains("b.rs:3: "));
    folder.run("bundle b.rs").code(2).stderr(contains("no `fn main`"));
    folder.write("b.rs", b"\xFF\xFE");
    folder.run("bundle a.rs").code(2).stderr(contains("a.rs:1: b.rs is not UTF-8"));
    folder.write("a.rs", "fn main() {}\nfn f() -> {}");
    folder.run("bundle a.rs --no-verify").code(2).stderr(contains("a.rs:2: "));
}
