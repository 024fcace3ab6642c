//! Whatever Cargo can see.

use predicates::str::contains;

use super::{assert_lacks, manifest, with_library};
use crate::Folder;

#[test]
fn a_package_s_own_library_is_credited_and_small() {
    let main = "use task::math::gcd;\n\nfn main() {\n    println!(\"{}\", gcd(12, 18));\n}\n";
    let math = "// Euclid.\npub fn gcd(a: u64, b: u64) -> u64 {\n    if b == 0 { a } else { gcd(b, a % b) } // to the end\n}\n\n// Not this one.\npub fn lcm(a: u64, b: u64) -> u64 { a / gcd(a, b) * b }\n";
    let folder = Folder::with(&[
        ("Cargo.toml", &manifest("task", 2021, "")),
        ("src/main.rs", main),
        ("src/lib.rs", "pub mod graph;\npub mod math;\n"),
        ("src/math.rs", math),
        ("src/graph.rs", "pub struct Graph;\n"),
    ]);
    let bundle = folder.same_as_cargo("");
    assert!(bundle.starts_with(main) && bundle.len() < 1000, "{bundle}");
    assert!(bundle.contains("\n// task 0.3.1 (CC0-1.0)\n"));
    assert!(bundle.contains(math.split("\n\n").next().unwrap()));
    assert_lacks(&bundle, &["lcm", "Not this", "graph"]);
    folder.run("test src/main.rs").success();
    folder.run("bundle src/main.rs -o src/math.rs").code(2).stderr(contains("is a source file"));
}

#[test]
fn renamed_crates_and_two_of_one_name_stay_apart() {
    let dependencies = "[dependencies]
        old = { package = \"util\", path = \"util1\" }
        middle = { path = \"middle\" }
        heap = { path = \"heap\" }
        [workspace]
        exclude = [\"util1\", \"util2\"]";
    let main = "use heap::heap; use old::{self, tag};
        mod util { pub fn own() -> u8 { ::old::VERSION } }
        fn main() { println!(\"{} {} {} {} {}\", tag!(), middle::both(), util::own(), heap::top(), middle::util::VERSION + old::VERSION) }";
    let util = |version| {
        format!(
            "pub const VERSION: u8 = {version};\n#[macro_export] macro_rules! tag {{ () => {{ $crate::VERSION }} }}"
        )
    };
    let folder = Folder::with(&[
        ("Cargo.toml", &manifest("task", 2021, dependencies)),
        ("src/main.rs", main),
        ("util1/Cargo.toml", &manifest("util", 2021, "")),
        ("util1/src/lib.rs", &util(1)),
        ("util2/Cargo.toml", &manifest("util", 2021, "").replace("0.3.1", "2.0.0")),
        ("util2/src/lib.rs", &util(2)),
        (
            "middle/Cargo.toml",
            &manifest("middle", 2021, "[dependencies]\nutil = { path = \"../util2\" }"),
        ),
        (
            "middle/src/lib.rs",
            "pub use util; mod inner { pub fn both() -> u8 { util::tag!() * 10 + util::VERSION } } pub use inner::*;",
        ),
        ("heap/Cargo.toml", &manifest("heap", 2021, "")),
        ("heap/src/lib.rs", "pub mod heap { pub fn top() -> u8 { 9 } }"),
    ]);
    let bundle = folder.same_as_cargo("");
    assert!(bundle.contains("// util 0.3.1 (") && bundle.contains("// util 2.0.0 ("));
}

#[test]
fn a_git_dependency_is_inlined() {
    let library = Folder::with(&[
        ("Cargo.toml", &manifest("far", 2021, "")),
        ("src/lib.rs", "pub fn seven() -> u8 { 7 }"),
    ]);
    for arguments in
        ["init -q", "add .", "-c user.name=a -c user.email=a@example.org commit -qm first"]
    {
        let mut git = assert_cmd::Command::new("git");
        git.args(arguments.split(' ')).current_dir(library.path("")).assert().success();
    }
    let address =
        format!("file:///{}", library.path("").display().to_string().trim_start_matches('/'));
    let folder = Folder::with(&[
        (
            "Cargo.toml",
            &manifest("task", 2021, &format!("[dependencies]\nfar = {{ git = {address:?} }}")),
        ),
        ("src/main.rs", "fn main() { println!(\"{}\", far::seven()) }"),
    ]);
    assert!(folder.same_as_cargo("").contains("// far 0.3.1"));
}

#[test]
fn features_are_those_of_the_build() {
    let lib = r#"#[cfg(feature = "wide")] pub type Int = u64;
        #[cfg(not(feature = "wide"))] pub type Int = u8;
        #[cfg_attr(feature = "wide", derive(Debug))] #[cfg_attr(feature = "slow", derive(Nothing))]
        pub struct Flags { pub on: bool, #[cfg(feature = "slow")] pub off: Missing }
        pub fn flags() -> Flags {
            #[cfg(feature = "slow")]
            let unused: Map<A, B> = missing::call();
            #[cfg(all(feature = "wide", any(unix, windows)))]
            let on = cfg!(feature = "wide") && !cfg!(feature = "slow");
            Flags { on }
        }
        #[macro_export] macro_rules! callers { () => { cfg!(feature = "mine") && !cfg!(feature = "wide") } }"#;
    let main = r#"fn main() { println!("{} {:?} {} {}", mylib::Int::MAX, mylib::flags(), cfg!(feature = "mine"), mylib::callers!()) }"#;
    let folder = with_library(main, lib);
    folder.write("mylib/Cargo.toml", manifest("mylib", 2021, "[features]\nwide = []\nslow = []"));
    let rest = r#"[features]
        default = ["mine"]
        mine = ["mylib/wide"]
        [dependencies]
        mylib = { path = "mylib" }
        [dev-dependencies]
        mylib = { path = "mylib", features = ["slow"] }"#;
    folder.write("Cargo.toml", manifest("task", 2021, rest));
    assert_lacks(&folder.same_as_cargo(""), &["Nothing", "missing::", "= u8"]);
}

#[test]
fn the_feature_local_is_off_as_on_a_judge() {
    let main = "#[cfg(feature = \"local\")] mod tester;\nfn main() { println!(\"{}\", cfg!(feature = \"local\")) }";
    Folder::with(&[
        ("Cargo.toml", &manifest("task", 2021, "[features]\ndefault = [\"local\"]\nlocal = []")),
        ("src/bin/a.rs", main),
        ("testdata/a/1.in", ""),
        ("testdata/a/1.out", "false"),
    ])
    .run("test src/bin/a.rs")
    .success();
}

#[test]
fn paths_and_includes_are_followed() {
    let lib = r#"#[path = "../elsewhere/first.rs"] pub mod moved;
        pub mod outer { #[path = "odd.rs"] pub mod inner; }
        #[cfg(any(unix, windows))] include!("items.rs");
        #[cfg(not(any(unix, windows)))] include!("items.rs");
        pub const TABLE: [u8; 2] = include!("table.in");
        pub const TEXT: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/text.txt"));
        pub const BYTES: &[u8] = include_bytes!("../text.txt");
        pub const VERSION: &str = concat!("v", env!("CARGO_PKG_VERSION"));
        pub const UNUSED: &str = include_str!("table.in");"#;
    let main = r#"#[path = "../shared.rs"] mod shared;
        include!("helper.rs");
        use mylib::*;
        fn main() {
            println!("{} {} {} {TABLE:?} {TEXT:?} {BYTES:?} {VERSION}", moved::below::ONE, outer::inner::TWO, three() + four());
            println!("{} {}", shared::FIVE, six());
        }"#;
    let folder = with_library(main, lib);
    for (name, text) in [
        ("mylib/elsewhere/first.rs", "pub mod below;"),
        ("mylib/elsewhere/below.rs", "pub const ONE: u8 = 1; // no newline follows"),
        ("mylib/src/outer/odd.rs", "\u{FEFF}pub const TWO: u8 = 2;\r\n"),
        (
            "mylib/src/items.rs",
            "pub fn three() -> u8 { 3 }\n    #[doc(hidden)]\npub fn four() -> u8 { 4 }\npub fn never() {}",
        ),
        ("mylib/src/table.in", "[crate::moved::below::ONE, 9] // a comment"),
        ("mylib/text.txt", "\"#*/ \\ é\n\u{202E}"),
        ("shared.rs", "pub const FIVE: u8 = 5;"),
        ("src/helper.rs", "fn six() -> u8 { 6 }"),
    ] {
        folder.write(name, text);
    }
    assert_lacks(&folder.same_as_cargo(""), &["include", "never", "UNUSED"]);
}

#[test]
fn a_build_script_s_files_and_flags_are_used() {
    let lib = "include!(concat!(env!(\"OUT_DIR\"), \"/made.rs\"));\n#[cfg(probed)] pub const SEEN: bool = true;";
    let folder = with_library("fn main() { println!(\"{} {}\", mylib::MADE, mylib::SEEN) }", lib);
    let script = r#"fn main() {
        std::fs::write(std::env::var("OUT_DIR").unwrap() + "/made.rs", "pub const MADE: u8 = 8;").unwrap();
        println!("cargo:rustc-cfg=probed");
    }"#;
    folder.write("mylib/build.rs", script);
    folder.same_as_cargo("");
}

#[test]
fn a_crate_without_std_finds_alloc() {
    let lib = "#![no_std]\n#![deny(missing_docs, unused)]\n//! Docs.\n#[macro_use] extern crate alloc;
        /// Docs.
        pub mod a { use alloc::vec::Vec; /** Docs. */ pub fn two() -> Vec<alloc::string::String> { vec![format!(\"{}\", core::cmp::max(1, 2))] } }";
    with_library("#![forbid(unsafe_code)]\nfn main() { println!(\"{:?}\", mylib::a::two()) }", lib)
        .same_as_cargo("");
}

#[test]
fn a_procedural_macro_is_refused_only_if_it_is_used() {
    let lib = "pub use magic::Magic; pub fn plain() -> u8 { 1 } #[derive(Magic)] pub struct Made;";
    let folder =
        with_library("use mylib::{Magic, plain};\nfn main() { println!(\"{}\", plain()) }", lib);
    folder.write(
        "mylib/Cargo.toml",
        manifest("mylib", 2021, "[dependencies]\nmagic = { path = \"../magic\" }"),
    );
    folder.write("magic/Cargo.toml", manifest("magic", 2021, "[lib]\nproc-macro = true"));
    let derive = "use proc_macro::TokenStream;\n#[proc_macro_derive(Magic)] pub fn derive(_: TokenStream) -> TokenStream { TokenStream::new() }";
    folder.write("magic/src/lib.rs", derive);
    assert_lacks(&folder.same_as_cargo(""), &["Magic"]);
    for (main, place) in [
        (
            "\n#[derive(mylib::Magic)] struct S;\nfn main() {}",
            "main.rs:2: `mylib::Magic` is a procedural macro",
        ),
        ("fn main() { let _ = mylib::Made; }", "lib.rs:1: `Magic` is a procedural macro"),
    ] {
        folder.write("src/main.rs", main);
        folder.run("bundle src/main.rs").code(2).stdout("").stderr(contains(place));
    }
}

#[test]
fn a_broken_manifest_matters_only_to_a_file_that_needs_it() {
    let folder = Folder::with(&[
        ("Cargo.toml", "not a manifest"),
        ("a.rs", "fn main() { ojkit::josephus::survivor(3, 2); }"),
        ("b.rs", "fn main() { mylib::f() }"),
    ]);
    folder.run("bundle a.rs").success();
    folder
        .run("bundle b.rs")
        .code(2)
        .stderr(contains("b.rs:1: `mylib`"))
        .stderr(contains("`cargo metadata` failed"));
}

#[test]
fn a_crate_may_be_imported_from_one_that_passes_it_on() {
    let folder = super::with_library(
        "use mylib::dsu;\nfn main() { println!(\"{}\", dsu::ONE) }",
        "pub use dsu;",
    );
    folder.write(
        "mylib/Cargo.toml",
        manifest("mylib", 2021, "[dependencies]\ndsu = { path = \"../dsu\" }"),
    );
    folder.write("dsu/Cargo.toml", manifest("dsu", 2021, ""));
    folder.write("dsu/src/lib.rs", "pub const ONE: u8 = 1;");
    folder.same_as_cargo("");
}

#[test]
fn what_the_local_feature_turns_on_is_off_too() {
    let lib =
        "pub fn flags() -> [bool; 2] { [cfg!(feature = \"trace\"), cfg!(feature = \"wide\")] }";
    let folder = super::with_library("fn main() { println!(\"{:?}\", mylib::flags()) }", lib);
    let features = "[features]\ndefault = [\"local\", \"mylib/wide\"]\nlocal = [\"mylib/trace\"]\n";
    folder.write("Cargo.toml", folder.read("Cargo.toml") + "\n" + features);
    folder.write("mylib/Cargo.toml", manifest("mylib", 2021, "[features]\ntrace = []\nwide = []"));
    folder.run("run src/main.rs").success().stdout("[false, true]\n");
}
