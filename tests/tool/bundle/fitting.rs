//! A bundle gives up tuned code until it fits. `scripts/check-mixes` tries the library at large.

use predicates::prelude::*;
use predicates::str::contains;

use super::{assert_lacks, manifest, with_library, works};
use crate::{Folder, ROOT, stdout};

const SWITCHES: &str = "[features]\nno-first = []\nno-second = []\nno-third = []
    [package.metadata.ojkit]
    switches = [
        { feature = \"no-first\", cost = \"a little\" },
        { feature = \"no-second\", cost = \"more\" },
        { feature = \"no-third\", cost = \"most\" },
    ]";

/// A library whose three functions each have so many bytes of tuned code.
fn with_switches(sizes: [usize; 3]) -> Folder {
    let twins = ["first", "second", "third"].into_iter().zip(sizes).map(|(name, size)| {
        let table = "x".repeat(size);
        format!(
            "#[cfg(feature = \"no-{name}\")] pub fn {name}() -> u8 {{ 1 }}
            #[cfg(not(feature = \"no-{name}\"))] pub fn {name}() -> u8 {{ _ = \"tuned {name} {table}\"; 1 }}\n"
        )
    });
    let main = "use mylib::*;\nfn main() { println!(\"{}\", first() + second() + third()) }";
    let folder = with_library(main, &twins.collect::<String>());
    folder.write("mylib/Cargo.toml", manifest("mylib", 2021, SWITCHES));
    folder
}

fn tuned_in(bundle: &str) -> Vec<&str> {
    bundle.split("\"tuned ").skip(1).filter_map(|rest| rest.split(' ').next()).collect()
}

#[test]
fn the_cheapest_switches_that_will_do_are_thrown_and_named() {
    let folder = with_switches([20_000, 20_000, 20_000]);
    assert_eq!(tuned_in(&folder.same_as_cargo("--judge codeforces")), ["first", "second", "third"]);
    assert_eq!(tuned_in(&folder.same_as_cargo("--judge spoj")), ["second", "third"]);
    assert_eq!(tuned_in(&folder.same_as_cargo("--small")), [""; 0]);
    for command in ["bundle", "test"] {
        let result = folder.run(&format!("{command} src/main.rs --judge spoj")).success();
        result.stderr(contains("  no-first: a little\n").and(contains("no-second").not()));
    }
    let folder = with_switches([10_000, 45_000, 10_000]);
    assert_eq!(tuned_in(&folder.same_as_cargo("--judge spoj")), ["first", "third"]);
}

#[test]
fn test_and_run_build_the_file_that_bundle_would_write() {
    let folder = with_switches([60_000, 0, 0]);
    let lib = folder.read("mylib/src/lib.rs").replacen("{ 1 }", "{ 2 }", 1);
    folder.write("mylib/src/lib.rs", lib);
    folder.write("testdata/main/a.in", "");
    folder.write("testdata/main/a.out", "4");
    for (options, sum) in [("", 3), ("--small", 4), ("--judge spoj", 4)] {
        assert_eq!(folder.output(&format!("run src/main.rs {options}")), format!("{sum}\n"));
        folder.run(&format!("test src/main.rs {options}")).code(4 - sum);
    }
}

#[test]
#[cfg(unix)]
fn what_cannot_fit_is_refused_with_its_sizes_before_anything_is_built() {
    let module = |name: &str, size: usize| {
        format!("pub mod {name} {{ pub const TEXT: &str = \"{}\"; }}\n", "x".repeat(size))
    };
    let main = "use mylib::*;\nfn main() { println!(\"{}\", less::TEXT < more::TEXT) }";
    let folder = with_library(main, &(module("less", 30_000) + &module("more", 40_000)));
    folder.record_cargos_answer();
    folder.write_executable("wrapper", "#!/bin/sh\necho \"$@\" >> \"$0.log\"\nexec rustc \"$@\"\n");
    let sizes = predicates::str::is_match(
        r"over codeforces's limit of 65535 bytes: 70\d{3} with CRLF.*\n +70\d{3}  mylib 0.3.1\n +400\d\d    more\n +300\d\d    less\n +\d+  the solution\n",
    )
    .unwrap();
    for command in ["bundle", "test"] {
        let mut ojkit = folder.prepared(&format!("{command} src/main.rs --judge codeforces"));
        let result = ojkit.env("RUSTC", folder.path("wrapper")).assert();
        result.code(1).stdout("").stderr(sizes.clone());
    }
    assert_lacks(&folder.read("wrapper.log"), &["built.exe"]);
    let result = folder.run("bundle src/main.rs --judge codeforces --no-verify").success();
    result.stderr(sizes.and(contains("lost").not())).stdout(contains("fn main"));
    folder.run("test src/main.rs --judge codeforces --debug").success();
}

#[test]
fn there_is_room_for_crlf() {
    let program = |lines: usize| format!("fn main() {{\n{}}}\n", "0;\n".repeat(lines));
    let folder = Folder::with(&[("fits.rs", &program(12_400)), ("over.rs", &program(12_500))]);
    let fits = folder.run("bundle fits.rs --judge spoj --no-verify").stderr(contains("over").not());
    assert!(stdout(&fits).replace('\n', "\r\n").len() <= 50_000);
    folder.run("bundle over.rs --judge spoj").code(1).stderr(contains("over spoj's limit"));
}

const BIG: &str = "use ojkit::prelude::*;
    fn main() { io::run(|input, output| {
        let (a, b): (BigInt, BigInt) = input.read()?;
        Ok(output.line(a + b))
    }) }";

#[test]
fn the_library_keeps_only_the_operators_and_readers_that_are_hinted_at() {
    let sum = works(&[("main.rs", BIG)], "", "44");
    assert_lacks(&sum, &["Transform", "Mul", "a real number", "ParseBigIntError"]);
    assert!(works(&[("main.rs", &BIG.replace("a + b", "-a * b"))], "", "-123").contains("Mul"));
}

#[test]
fn a_missed_hint_costs_only_size() {
    let main = "use ojkit::prelude::*;
        fn main() { io::run(|input, output| {
            Ok(output.line(std::time::Duration::from_secs(2).mul_f64(input.read()?).as_secs()))
        }) }";
    let folder = Folder::with(&[("a.rs", main)]);
    folder.feed("run a.rs", "1.5").success().stdout("3\n");
}

#[test]
fn small_bundles_are_small() {
    assert!(works(&[("main.rs", BIG)], "--small", "44").len() < 20_000);
    let small = |path: &str| {
        let text = std::fs::read_to_string(format!("{ROOT}/{path}")).unwrap();
        Folder::with(&[("a.rs", &text)]).output("bundle a.rs --small --no-verify")
    };
    assert!(small("src/bin/ojkit/workspace/template.rs").len() < 10_000);
    // Vector code would be slow without its hints.
    for path in ["tests/support/every-part.rs", "tests/support/whole-library.rs"] {
        assert_lacks(&small(path), &["target_feature", "#[track_caller]"]);
    }
}

#[test]
fn an_old_copy_of_the_library_is_named_when_a_bundle_is_too_large() {
    let main = format!("fn main() {{ ojkit::f(\"{}\") }}", "x".repeat(50_000));
    let folder = Folder::with(&[
        ("Cargo.toml", &manifest("task", 2021, "[dependencies]\nojkit = { path = \"ojkit-lib\" }")),
        ("src/main.rs", &main),
        ("ojkit-lib/Cargo.toml", &manifest("ojkit", 2021, "")),
        ("ojkit-lib/src/lib.rs", "pub fn f(_: &str) {}"),
    ]);
    folder.run("bundle src/main.rs --judge spoj").code(1).stderr(contains("ojkit init --update"));
}
