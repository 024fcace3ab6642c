//! A bundle has one edition, whatever its crates had.

use super::{manifest, with_library};

fn in_every_edition(main: &str, lib: &str, editions: [u32; 2]) {
    let folder = with_library(main, lib);
    folder.write(
        "Cargo.toml",
        manifest("task", editions[0], "[dependencies]\nmylib = { path = \"mylib\" }"),
    );
    folder.write("mylib/Cargo.toml", manifest("mylib", editions[1], ""));
    folder.same_as_cargo("--judge cses");
    folder.same_as_cargo("--judge luogu");
}

#[test]
fn edition_2015_has_other_paths_and_keywords() {
    let lib = "pub mod a { use b::{self, Shape}; use std::num::ParseIntError;
            pub fn area(shape: &Shape) -> u8 { let dyn = shape.scale(2); let async = ::b::ONE + b::ONE; match dyn { 0...9 => dyn + async, _ => 0 } }
            pub fn parse(text: &str) -> Result<u8, ParseIntError> { Ok(try!(text.parse())) }
        }
        pub mod b { pub const ONE: u8 = 1; pub trait Shape { fn scale(&self, u8) -> u8; } impl Shape for u8 { fn scale(&self, by: u8) -> u8 { self * by } } }";
    let main = "extern crate mylib;\nmod inner { use mylib::a; pub fn f() -> u8 { a::area(&3) + ::mylib::a::parse(\"4\").unwrap() } }
        fn main() { println!(\"{}\", inner::f()) }";
    in_every_edition(main, lib, [2021, 2015]);
    in_every_edition(main, lib, [2015, 2015]);
}

#[test]
fn edition_2018_keeps_its_meaning() {
    let lib =
        "pub fn size() -> usize { [1u8].into_iter().map(|x| std::mem::size_of_val(&x)).sum() }
        macro_rules! either { ($a:pat | $b:pat) => { 1 }; ($a:pat) => { 2 } }
        pub fn pick() -> u8 { either!(1 | 2) }";
    in_every_edition(
        "fn main() { println!(\"{} {}\", mylib::size(), mylib::pick()) }",
        lib,
        [2024, 2018],
    );
}

#[test]
fn edition_2021_builds_as_2024() {
    let lib = "pub struct Rng; impl Rng { pub fn gen(&self) -> u8 { 4 } }
        static mut COUNTS: Vec<u8> = Vec::new();
        pub fn count() -> usize { unsafe { COUNTS.push(1); COUNTS.len() } }
        extern \"C\" { fn abs(x: i32) -> i32; }
        pub fn size(x: i32) -> i32 { unsafe { abs(x) } }
        pub fn upto(list: &Vec<u8>) -> impl Iterator<Item = usize> { 0..list.len() }";
    let main = "fn main() {
            let (mut list, gen) = (vec![1], mylib::Rng.gen());
            for _ in mylib::upto(&list) { list.push(gen) }
            println!(\"{list:?} {} {}\", mylib::count(), mylib::size(-2))
        }";
    in_every_edition(main, lib, [2021, 2021]);
}

#[test]
fn a_newer_library_takes_the_bundle_to_its_edition() {
    let lib = "pub fn f(x: Option<u8>) -> u8 { if let Some(x) = x && x > 1 { x } else { 0 } }";
    let folder = with_library("fn main() { println!(\"{}\", mylib::f(Some(2))) }", lib);
    folder.write("mylib/Cargo.toml", manifest("mylib", 2024, ""));
    folder.same_as_cargo("--judge codeforces");
    folder
        .run("bundle src/main.rs --judge cses")
        .code(2)
        .stderr(predicates::str::contains("lib.rs:1"));
}

#[test]
fn temporaries_are_dropped_when_they_were_or_it_is_said() {
    let noisy = "struct D;\nimpl Drop for D { fn drop(&mut self) { println!(\"drop\") } }
        impl D { fn get(&self) -> Option<u8> { None } }
        pub fn f() {\n    if let Some(_) = D.get() {\n    } else {\n        println!(\"else\");\n    }\n}";
    with_library("fn main() { mylib::f() }", noisy).same_as_cargo("--judge luogu");
    let memo = "pub fn f() -> u8 { let cell = std::cell::RefCell::new(None);
        let value = if let Some(known) = *cell.borrow() { known } else { *cell.borrow_mut().insert(7) };
        value }";
    let folder = with_library("fn main() { println!(\"{}\", mylib::f()) }", memo);
    folder.write("mylib/Cargo.toml", manifest("mylib", 2024, ""));
    folder.same_as_cargo("--judge codeforces");
    folder
        .run("bundle src/main.rs --judge cses")
        .stderr(predicates::str::contains("mylib is written in edition 2024"));
}

#[test]
fn a_newer_edition_s_lint_and_a_crate_s_recursion_limit_are_no_obstacle() {
    let lib = format!(
        "#![recursion_limit = \"512\"]
        macro_rules! count {{ () => {{ 0 }}; ($a:tt $($rest:tt)*) => {{ 1 + count!($($rest)*) }} }}
        pub const N: usize = count!({});",
        "a ".repeat(150)
    );
    let main = "static mut V: Vec<usize> = Vec::new();\nfn main() { unsafe { V.push(mylib::N); println!(\"{}\", V[0]) } }";
    in_every_edition(main, &lib, [2021, 2021]);
}

#[test]
fn one_project_s_fixes_are_not_another_s() {
    let texts = [
        "[1u8].into_iter().map(|x| std::mem::size_of_val(&x)).sum::<usize>()",
        "\"no call of any kind is here\"",
    ];
    let folders = texts.map(|text| {
        with_library(
            "fn main() { mylib::f() }",
            &format!("pub fn f() {{ println!(\"{{}}\", {text}) }}"),
        )
    });
    folders.iter().for_each(|folder| folder.write("mylib/Cargo.toml", manifest("mylib", 2018, "")));
    folders.iter().for_each(|folder| _ = folder.same_as_cargo(""));
}
