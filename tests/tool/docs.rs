//! The manual says what the programs do.

use crate::{Folder, ROOT};

/// Runs each `$ command` of the `console` blocks in an empty folder. Lines after it are its output,
/// where `…` stands for any text.
#[test]
#[cfg(unix)]
fn the_examples_print_what_the_manual_shows() {
    let pages =
        std::fs::read_dir(format!("{ROOT}/docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for path in pages
        .chain([format!("{ROOT}/README.md").into()])
        .filter(|path| path.extension().unwrap() == "md")
    {
        let (page, folder) = (std::fs::read_to_string(&path).unwrap(), Folder::with(&[]));
        let blocks =
            page.split("```console").skip(1).map(|block| block.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            // These are running already; `scripts/check-install` covers installing.
            if command.starts_with("cargo ") {
                continue;
            }
            let mut shell = assert_cmd::Command::new("sh");
            shell.args(["-c", &command.replace("cargo run -q --release --bin ", "")]);
            let result = shell.current_dir(folder.path("")).envs(crate::environment()).assert();
            let printed: String = crate::stdout(&result)
                .lines()
                .map(|line| format!("{}\n", line.trim_end()))
                .collect();
            let pattern: Vec<String> = expected
                .split('…')
                .map(|part| {
                    part.chars().map(|symbol| format!("\\x{{{:X}}}", symbol as u32)).collect()
                })
                .collect();
            let matches =
                predicates::str::is_match(format!("^(?s){}$", pattern.join(".*"))).unwrap();
            assert!(
                predicates::Predicate::eval(&matches, printed.trim_end()),
                "{}: {command}\n{printed}",
                path.display()
            );
            if !expected.contains("WA") {
                result.success();
            }
            examples += 1;
        }
    }
    assert!(examples > 10);
}

#[test]
fn the_list_shows_what_the_table_of_problems_does() {
    let page = std::fs::read_to_string(format!("{ROOT}/docs/problems.md")).unwrap();
    for row in crate::problems::rows().iter().filter(|row| row[2] != "-") {
        let [name, title, family, limits, address] = &row[..] else { panic!("{row:?}") };
        let cells = format!("| `{name}` | [{title}]({address}) | {family} | {limits} |");
        assert!(page.contains(&cells), "{cells}");
    }
}
