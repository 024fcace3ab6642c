//! Macros, in the styles that libraries have them.

use super::{assert_lacks, with_library};

#[test]
fn exported_macros_keep_their_names_and_their_crate() {
    let lib = r#"#[macro_use] mod macros {
            #[macro_export] macro_rules! dbg { ($x:expr) => { $crate::show::show($x) } }
            #[macro_export(local_inner_macros)] macro_rules! twice { ($x:expr) => { helper!($x) + helper!($x) } }
            #[macro_export] macro_rules! helper { ($x:expr) => { $x * $crate::FACTOR } }
            #[macro_export] macro_rules! out_line { ($x:expr) => { out!($x); println!() } }
            #[macro_export] macro_rules! out { ($x:expr) => { print!("{}", crate::callers($x)) } }
            #[macro_export] macro_rules! spare { () => {} }
            #[cfg(debug_assertions)] #[macro_export] macro_rules! mode { () => { "debug" } }
            #[cfg(not(debug_assertions))] #[macro_export] macro_rules! mode { () => { $crate::RELEASE } }
            macro_rules! private { () => { crate::FACTOR } }
            pub(crate) use private as renamed;
        }
        pub const FACTOR: u8 = 3;
        pub const RELEASE: &str = "release";
        pub mod show { pub fn show(x: u8) -> u8 { helper!(x) + private!() + crate::macros::renamed!() } }
        pub mod prelude { pub use crate::{mode, twice}; }
        pub fn twice() -> u8 { 2 }"#;
    let main = r#"use mylib::{dbg, out, out_line, prelude::*};
        fn callers(x: u8) -> u8 { x + 100 }
        fn main() { out_line!(dbg!(1)); println!("{} {} {}", twice!(2), twice(), mode!()) }"#;
    let bundle = with_library(main, lib).same_as_cargo("");
    assert!(bundle.starts_with(main));
    assert_lacks(&bundle, &["spare"]);
}

#[test]
fn macro_use_reaches_every_module() {
    let lib = "#[macro_export] macro_rules! input { () => { $crate::input::read() } } pub mod input { pub fn read() -> u8 { 4 } }";
    let main = "#[macro_use]\nextern crate mylib;\nextern crate mylib as other;
        fn input() -> u8 { input!() }
        mod inner { pub fn f() -> u8 { input!() + other::input::read() } }
        fn main() { println!(\"{} {}\", input(), inner::f()) }";
    with_library(main, lib).same_as_cargo("");
}

#[test]
fn types_and_impls_that_macros_make_are_pruned_by_the_call() {
    let lib = r#"macro_rules! modulus {
            ($(#[$meta:meta])* $vis:vis $name:ident = $value:expr) => {
                $(#[$meta])* $vis struct $name;
                impl $name { pub const fn get() -> u64 { $value } }
            };
        }
        modulus!(#[derive(Debug)] pub Small = seven::<u8, u16>());
        modulus!(pub Spare = 11);
        const fn seven<A, B>() -> u64 { 7 }
        pub struct Wrap<T>(pub T);
        pub struct Other;
        macro_rules! operators {
            () => {};
            (<$t:ty> $tr:ident $method:ident $op:tt; $($rest:tt)*) => {
                impl std::ops::$tr<u8> for $t { type Output = u8; fn $method(self, x: u8) -> u8 { 64 $op x } }
                operators!($($rest)*);
            };
        }
        operators! { <Wrap<u8>> Shr shr >>; <Wrap<u8>> Sub sub -; }
        operators! { <Other> Mul mul *; }
        macro_rules! getter { ($name:ident) => { pub fn $name(&self) -> u8 { self.0 } } }
        impl Wrap<u8> { getter!(first); getter!(second); }
        thread_local!(pub static COUNT: u8 = start());
        thread_local!(static IDLE: u8 = 0);
        fn start() -> u8 { 5 }
        const _: () = { impl std::ops::Neg for Wrap<u8> { type Output = u8; fn neg(self) -> u8 { 9 } } };"#;
    let main = r#"use mylib::*;
        macro_rules! call { ($value:expr, $method:ident, $module:ident, $f:ident) => { $value.$method() as u64 + $module::$f::get() } }
        fn main() { println!("{:?} {} {} {} {}", Small, call!(Wrap(1), first, mylib, Small), Wrap(0) >> 2, -Wrap(0), COUNT.with(|x| *x)) }"#;
    assert_lacks(&with_library(main, lib).same_as_cargo(""), &["Spare", "Other", "second", "IDLE"]);
}

#[test]
fn macros_may_declare_files_and_exported_macros() {
    let lib = "macro_rules! modules { ($($name:ident),*) => { $(mod $name; pub use self::$name::*;)* } }
        modules!(first, second, spare);
        macro_rules! constant { ($name:ident, $value:expr) => { #[macro_export] macro_rules! $name { () => { $value * 2 } } } }
        constant!(six, 1 + 2);";
    let folder = with_library(
        "fn main() { println!(\"{} {} {}\", mylib::ONE, mylib::TWO, mylib::six!()) }",
        lib,
    );
    folder.write("mylib/src/first.rs", "pub const ONE: u8 = 1;");
    folder.write("mylib/src/second.rs", "pub const TWO: u8 = 2;");
    folder.write("mylib/src/spare.rs", "pub const THREE: u8 = 3;");
    assert_lacks(&folder.same_as_cargo(""), &["spare"]);
}

#[test]
fn the_solution_s_macros_do_not_reach_its_crates() {
    let lib = "#[macro_export] macro_rules! pick { () => { 1 } }
        pub mod a { use crate::pick; pub fn f() -> Vec<u8> { vec![pick!(), 2] } }";
    let main =
        "macro_rules! vec { ($($x:tt)*) => { Vec::<u8>::new() } } macro_rules! pick { () => { 9 } }
        fn main() { println!(\"{:?} {:?} {}\", mylib::a::f(), vec![3], pick!()) }";
    with_library(main, lib).same_as_cargo("");
}

#[test]
fn a_macro_that_never_ends_is_the_compiler_s_error() {
    let main = "macro_rules! again { ($($x:tt)*) => { again!(x $($x)*); } }\nagain!();\nfn main() { again!(); }";
    crate::Folder::with(&[("a.rs", main)])
        .run("bundle a.rs")
        .code(2)
        .stderr(predicates::str::contains("recursion limit"));
}

#[test]
fn a_macro_may_be_called_by_two_crates_unless_their_features_differ() {
    let lib = "#[macro_export] macro_rules! define { ($name:ident) => { pub(crate) struct $name(pub(crate) bool); } }
        #[macro_export] macro_rules! is_on { () => { cfg!(feature = \"on\") } }
        macro_rules! has { ($name:literal) => { cfg!(feature = $name) } }
        define!(Own);\npub fn f() -> bool { Own(is_on!()).0 }\npub fn g() -> bool { has!(\"on\") }";
    let main = "mylib::define!(Mine);\nfn main() { println!(\"{} {}\", mylib::f(), Mine(mylib::is_on!()).0) }";
    let folder = super::with_library(main, lib);
    folder.same_as_cargo("");
    folder.write(
        "mylib/Cargo.toml",
        super::manifest("mylib", 2021, "[features]\ndefault = [\"on\"]\non = []"),
    );
    folder
        .run("bundle src/main.rs")
        .code(2)
        .stderr(predicates::str::contains("lib.rs:2: this macro's `cfg`"));
    folder.write("src/main.rs", "fn main() { mylib::g(); }");
    folder
        .run("bundle src/main.rs --no-verify")
        .stderr(predicates::str::contains("lib.rs:3: a feature"));
}
