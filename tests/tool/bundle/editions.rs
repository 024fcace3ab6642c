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
