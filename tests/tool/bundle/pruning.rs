//! Only what is reached stays, and the program does what it did.

use predicates::str::contains;

use super::{assert_lacks, with_library, works};
use crate::Folder;

#[test]
fn what_no_path_names_stays_if_it_has_an_effect() {
    let lib = r#"pub mod prelude { pub use crate::{shapes::*, traits::Describe as _, Mode::*}; pub use std::io::Write; }
        pub use shapes::Point;
        #[derive(Debug)] pub enum Mode { Fast, Slow }
        mod traits {
            pub trait Describe {
                fn name(&self) -> &'static str { "default" }
                fn describe(&self) -> String { format!("a {}", self.name()) }
                fn unused_default(&self) {}
                fn unused_required(&self);
            }
            pub trait Unused { fn never(&self) {} }
            impl Unused for crate::Point {}
        }
        mod shapes {
            const WIDTH: usize = 5;
            const LABEL: &str = "dropped";
            const ZERO: i32 = 0;
            pub struct Point(pub i32);
            pub struct Guard;
            pub struct Lonely;
            pub type Alias = Point;
            impl Point {
                pub fn new(x: i32) -> Self { Self::checked(x) }
                fn checked(x: i32) -> Self { match x { ZERO => Point(-1), x => Point(x) } }
                pub fn unused_method(&self) {}
                pub fn len(&self) -> usize { 77 }
            }
            impl Guard { pub fn new() -> Guard { Guard } pub fn unused_too() {} }
            impl Drop for Guard { fn drop(&mut self) { println!("{LABEL:>WIDTH$}") } }
            impl Drop for Lonely { fn drop(&mut self) {} }
        }
        mod far {
            use crate::shapes::{Alias, Lonely, Point};
            impl std::ops::Add for Alias { type Output = Point; fn add(self, o: Point) -> Point { Point(self.0 + o.0) } }
            impl std::ops::Deref for Point { type Target = [u8]; fn deref(&self) -> &[u8] { &[1, 2] } }
            impl From<Lonely> for Point { fn from(_: Lonely) -> Point { Point(0) } }
            impl crate::traits::Describe for Point { fn name(&self) -> &'static str { "point" } fn unused_required(&self) {} }
            impl Iterator for Point {
                type Item = u8;
                fn next(&mut self) -> Option<u8> { None }
                fn count(self) -> usize { 42 }
            }
        }"#;
    let main = r#"use mylib::prelude::*;
        fn main() {
            let _guard = Guard::new();
            let sum = Point::new(2) + mylib::Point::new(0);
            writeln!(std::io::stdout(), "{} {} {} {:?}", sum.0, sum.describe(), sum.len(), Fast).unwrap();
            println!("{}", sum.count());
        }"#;
    assert_lacks(&with_library(main, lib).same_as_cargo(""), &["unused_", "Unused", "Lonely"]);
}

#[test]
fn what_the_solution_implements_stays_declared() {
    let lib = "pub trait Monoid { type Value; const NAME: &'static str; fn op(a: u8) -> u8; fn spare() {} fn identity() -> u8; }
        pub fn fold<M: Monoid>() -> u8 { M::op(1) }";
    let main = "fn main() {
            use mylib::{Monoid, fold};
            struct Sum;
            impl Monoid for Sum { type Value = u8; const NAME: &'static str = \"sum\"; fn op(a: u8) -> u8 { a + 1 } fn identity() -> u8 { 0 } }
            println!(\"{}\", fold::<Sum>())
        }";
    assert_lacks(&with_library(main, lib).same_as_cargo(""), &["spare"]);
}

#[test]
fn a_method_stays_only_for_a_call_that_could_be_of_it() {
    let lib = "pub struct Set { pub keys: [u8; 1] }
        impl Set {
            pub fn count(&self, spare_range: u8) -> u8 { spare_range }
            pub fn keys(&self) -> u8 { let spare = 0; spare }
            pub fn last(&self,) -> u8 { 7 }
            pub fn boxed(self: Box<Self>) -> u8 { 8 }
        }";
    let main = "fn main() { let set = mylib::Set { keys: [4] };
        println!(\"{} {} {} {}\", (0..3).count(), { set.keys[0] }, set.last(), Box::new(set).boxed()) }";
    assert_lacks(&with_library(main, lib).same_as_cargo(""), &["spare"]);
}

#[test]
fn a_crate_that_only_unreached_code_uses_stays_out() {
    let lib = "use heavy::prelude::*;
        pub fn plain() -> u8 { [1, 2].iter().map(|x| x * 2).sum() }
        pub fn parallel() -> u8 { [1u8].spread().map() }";
    let folder = with_library("fn main() { println!(\"{}\", mylib::plain()) }", lib);
    folder.write(
        "mylib/Cargo.toml",
        super::manifest("mylib", 2021, "[dependencies]\nheavy = { path = \"../heavy\" }"),
    );
    folder.write("heavy/Cargo.toml", super::manifest("heavy", 2021, ""));
    let heavy = "pub mod prelude { pub use crate::{Parallel, Spread}; }
        pub struct Threads;
        pub trait Parallel { fn map(&self) -> u8 { 1 } } impl Parallel for Threads {}
        pub trait Spread { fn spread(&self) -> Threads { Threads } } impl<T> Spread for [T] {}";
    folder.write("heavy/src/lib.rs", heavy);
    assert_lacks(&folder.same_as_cargo(""), &["heavy"]);
}

#[test]
fn what_is_private_to_a_crate_stays_so() {
    let lib = "pub struct A; impl A { pub(crate) fn name(&self) -> u8 { 1 } pub fn own(&self) -> u8 { self.name() + drop(0) } }
        pub(crate) fn drop(x: u8) -> u8 { x }";
    let main = "use mylib::*; trait Named { fn name(&self) -> u8 { 2 } } impl Named for A {}
        fn main() { println!(\"{} {} {:?}\", A.name(), A.own(), drop(3)) }";
    with_library(main, lib).same_as_cargo("");
}

#[test]
fn less_is_pruned_if_the_smallest_bundle_does_not_build() {
    let inferred = "pub struct Marker; pub struct A; pub fn spare() {}
        impl AsRef<Marker> for A { fn as_ref(&self) -> &Marker { &Marker } }
        pub fn size<T>(a: impl AsRef<T>) -> usize { size_of_val(a.as_ref()) }";
    let hidden = "pub struct A; pub fn size(a: A) -> u8 { a.size() } pub fn spare() { impl A { fn size(&self) -> u8 { 3 } } }";
    for (lib, keeps_spare) in [(inferred, false), (hidden, true)] {
        let folder = with_library("fn main() { println!(\"{}\", mylib::size(mylib::A)) }", lib);
        folder.record_cargos_answer();
        let result = folder.run("bundle src/main.rs").success().stderr(contains("pruned less"));
        let bundle = crate::stdout(&result.stderr(contains("1 of 1 accepted")));
        assert_eq!(bundle.contains("spare"), keeps_spare);
        assert_eq!(folder.output("bundle src/main.rs --no-verify"), bundle);
    }
}

#[test]
fn the_solution_s_other_files_are_pruned_and_follow_it() {
    let main = "mod acl;\nuse acl::Dsu;\nfn unused_but_mine() {}\nfn main() { println!(\"{}\", Dsu::new(3).size()) }\n";
    let dsu = "/// Disjoint sets.\n///\n/// Nearly O(1).\n///\n/// # Example\n///\n/// ```\n/// example\n/// ```\npub struct Dsu(usize);
impl Dsu {\n    pub fn new(n: usize) -> Self { Dsu(n) }\n\n    /// Spare.\n    pub fn groups(&self) {}\n\n    pub fn size(&self) -> usize { self.0 }\n}
#[cfg(test)]\nmod tests { #[test] fn t() {} }";
    let files = [
        ("main.rs", main),
        ("acl/mod.rs", "pub mod dsu;\npub mod flow;\npub use self::{dsu::Dsu, flow::Flow};\n"),
        ("acl/dsu.rs", dsu),
        ("acl/flow.rs", "pub struct Flow;"),
    ];
    let bundle = works(&files, "", "3");
    assert!(bundle.starts_with(&main["mod acl;\n".len()..]), "{bundle}");
    assert!(bundle.contains("/// Disjoint sets.\n///\n/// Nearly O(1).\npub struct"), "{bundle}");
    assert!(bundle.contains("{ Dsu(n) }\n\n    pub fn size"), "{bundle}");
    assert_lacks(&bundle, &["flow", "Flow", "groups", "Spare", "xample", "test"]);
}

/// `scripts/bench bundler` shows that the time is linear.
#[test]
fn thousands_of_tests_leave_nothing() {
    let tests: String = (0..2000)
        .map(|at| format!("#[test]\nfn test_{at}() {{ assert!(one() == 1) }}\n"))
        .collect();
    let files = [
        ("main.rs", "mod a;\nfn main() { println!(\"{}\", a::one()) }"),
        ("a.rs", &format!("pub fn one() -> u8 {{ 1 }}\n{tests}")),
    ];
    assert!(works(&files, "", "1").len() < 300);
}

/// `scripts/check-bundles` holds every problem to its size.
#[test]
fn a_bundle_holds_only_the_parts_of_the_library_that_it_reaches() {
    let folder = Folder::with(&[]);
    for (name, absent) in [
        ("cses-1096", &["Transform", "avx2", "Graph"][..]),
        ("spoj-ae2a", &["Transform", "BigInt"]),
        ("yosupo-scc", &["RadixHeap", "Tree", "ModInt", "Fenwick"]),
        ("yosupo-zalgorithm", &["sort_suffixes", "find_all", "RangeMin"]),
    ] {
        assert_lacks(&folder.output(&format!("bundle {name} --no-verify")), absent);
    }
}

#[test]
fn the_method_that_write_calls_stays() {
    let lib = "pub struct Log; impl Log { pub fn write_fmt(&self, text: std::fmt::Arguments) { print!(\"{}\", text) } }";
    with_library("fn main() { writeln!(mylib::Log, \"7\") }", lib).same_as_cargo("");
}

#[test]
fn a_drop_inside_a_function_that_nobody_calls_stays() {
    let lib =
        "pub struct A;\nfn _spare() { impl Drop for A { fn drop(&mut self) { println!(\"a\") } } }";
    with_library("fn main() { let _a = mylib::A; }", lib).same_as_cargo("");
}

#[test]
fn a_crate_without_docs_is_indented_by_tabs_but_for_its_strings() {
    let lib = "pub fn text() -> &'static str {\n    \"a\n        b\"\n}\n";
    let folder = with_library("fn main() { println!(\"{:?}\", mylib::text()) }", lib);
    folder.write(
        "mylib/Cargo.toml",
        super::manifest("mylib", 2021, "[package.metadata.ojkit]\nbundle-docs = false"),
    );
    assert!(folder.same_as_cargo("").contains("\n\t\"a\n        b\"\n"));
}
