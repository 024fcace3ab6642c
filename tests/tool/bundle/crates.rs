//! The crates that contestants use. Cargo downloads them the first time.

use predicates::prelude::*;
use predicates::str::contains;

use super::{assert_lacks, manifest, works};
use crate::Folder;

const PROCONIO: &str = "use proconio::{fastout, input, marker::Usize1};
fn main() { input! { n: u64, steps: [Usize1; 1] } println!(\"{n} {}\", steps[0]) }\n";

#[test]
fn what_is_reached_of_a_crate_is_inlined_and_small() {
    let dsu = "use ac_library::Dsu;
        fn main() { let mut sets = Dsu::new(3); sets.merge(0, 2); println!(\"{} {}\", sets.same(2, 0), sets.groups().len()) }";
    let convolution = "use ac_library::{ModInt998244353 as Mint, convolution};
        fn main() { let ones = vec![Mint::new(1); 100]; println!(\"{}\", convolution(&ones, &ones)[150]) }";
    let itertools = "use itertools::{Itertools, iproduct};
        fn main() {
            println!(\"{}\", [3, 1, 3].iter().sorted().dedup().join(\" \"));
            println!(\"{} {}\", (0..4).permutations(2).count(), (0..5).combinations(2).count());
            println!(\"{}\", (0..4).tuple_windows().map(|(a, b)| a * b).sum::<u8>() + iproduct!(0..2, 0..2, 0..2).count() as u8);
        }";
    for (main, expected, credit, most) in [
        (dsu, "true 2", "ac-library-rs 0.2.0 (CC0-1.0)", 5_000),
        (convolution, "49", "ac-library-rs 0.2.0 (CC0-1.0)", 40_000),
        (PROCONIO, "41 2", "proconio 0.5.0 (MIT OR Apache-2.0)", 25_000),
        (itertools, "1 3 12 10 16", "itertools 0.14.0 (MIT OR Apache-2.0)", 64_000),
    ] {
        let bundle = works(&[("main.rs", main)], "--judge codeforces", expected);
        assert!(bundle.len() < most, "{} bytes for {main}", bundle.len());
        assert!(bundle.contains(&format!("\n// {credit}\n")) && bundle.contains("\n        "));
    }
}

#[test]
fn a_loose_file_s_modules_may_use_crates_too() {
    let module = "use itertools::Itertools;\npub use maplit::btreeset;\npub fn f() -> String { (1..3).join(\"-\") }";
    let main = "mod a;\nfn main() { println!(\"{} {:?}\", a::f(), a::btreeset! {7}) }";
    works(&[("main.rs", main), ("a.rs", module)], "", "1-2 {7}");
}

#[test]
fn atcoder_keeps_its_imports_and_others_refuse_its_procedural_macros() {
    let main = PROCONIO.replace("fn main", "#[fastout]\nfn main");
    let bundle = works(&[("main.rs", &main)], "--judge atcoder", "41 2");
    assert_eq!(bundle.lines().filter(|line| !line.is_empty()).count(), main.lines().count() + 1);
    assert!(bundle.starts_with(&main));
    let folder = Folder::with(&[
        ("a.rs", &main),
        ("atcoder-b.rs", "fn main() { proconio::input! { n: u8 } let _: String = n; }"),
        ("testdata/a/1.in", "41 3"),
        ("testdata/a/1.out", "41 2"),
    ]);
    folder.run("test a --judge atcoder").success();
    folder
        .run("bundle a --judge codeforces")
        .code(2)
        .stdout("")
        .stderr(contains("a.rs:2: `fastout` is a procedural macro"));
    folder.run("bundle atcoder-b").code(2).stderr(contains("mismatched types"));
    #[cfg(unix)]
    folder
        .run("stress a --judge atcoder --gen 'echo 41 3' --brute 'echo 41 2' --rounds 2")
        .success();
}

#[test]
fn a_library_may_use_atcoder_s_crates_and_their_names() {
    let lib = "#[macro_use] extern crate maplit;
        pub mod a { use tools::Itertools; pub fn f() -> String { btreeset! {2, 1}.iter().join(\"-\") } }";
    let folder = super::with_library(
        "fn main() { println!(\"{} {}\", mylib::a::f(), counter::own()) }",
        lib,
    );
    let crates =
        "[dependencies]\ntools = { package = \"itertools\", version = \"0.14\" }\nmaplit = \"1\"";
    folder.write("mylib/Cargo.toml", manifest("mylib", 2021, crates));
    let own = "[dependencies]\nmylib = { path = \"mylib\" }\ncounter = { path = \"counter\" }";
    folder.write("Cargo.toml", manifest("task", 2021, own));
    folder.write("counter/Cargo.toml", manifest("counter", 2021, ""));
    folder.write("counter/src/lib.rs", "pub fn own() -> u8 { 1 }");
    assert_lacks(&folder.same_as_cargo("--judge atcoder"), &["trait Itertools", "macro_rules"]);
    assert!(folder.same_as_cargo("").contains("trait Itertools"));
}

#[test]
fn another_version_than_atcoder_s_is_inlined_if_it_must_be() {
    let main = "use itertools::Itertools;\n#[allow(deprecated)]\nfn main() { println!(\"{:?}\", (0..5).step(2).collect_vec()) }";
    let folder = Folder::with(&[
        ("Cargo.toml", &manifest("task", 2021, "[dependencies]\nitertools = \"0.10\"")),
        ("src/main.rs", main),
    ]);
    assert!(folder.same_as_cargo("--judge atcoder").contains("// itertools 0.10"));
}

#[test]
fn a_loose_file_needs_no_cargo_for_the_kit_and_its_stand_ins() {
    let main = "static A: once_cell::sync::Lazy<u64> = once_cell::sync::Lazy::new(|| ojkit::josephus::survivor(41, 3));
        fn main() { println!(\"{}\", *A) }";
    let folder = Folder::with(&[("a.rs", main), ("b.rs", PROCONIO)]);
    let without_cargo = |arguments| {
        assert_cmd::Command::from_std(folder.command(arguments))
            .env("CARGO", "no-such-cargo")
            .assert()
    };
    without_cargo("bundle a.rs").success();
    without_cargo("bundle a.rs --judge atcoder").success();
    without_cargo("bundle b.rs")
        .code(2)
        .stderr(contains("cannot get proconio").and(contains("no-such-cargo")));
}
