//! The manual says what the programs do.

use ojkit::kit::{Kit, Solution};
use ojkit::problems::Recipe;

use crate::{Folder, ROOT, problems};

const TABLE_HEAD: &str = "| Problem | Title | Family | Limits | Checker |\n|---|---|---|---|---|\n";

/// `UPDATE_DOCS=1 cargo test --test tool docs` rewrites the table.
#[test]
fn the_table_of_problems_matches_the_headers() {
    let mut table = TABLE_HEAD.to_string();
    let list = Folder::with(&[]).output("list");
    for name in problems() {
        let header = Solution::from_kit(&Kit { root: Some(ROOT.into()) }, &name).unwrap().header;
        // A problem joins the manual, and needs a recipe, once its header names a family.
        let Some(family) = &header.family else { continue };
        assert!(Recipe::named(&name).is_some(), "{name} has no recipe in src/problems");
        let (title, limits, source) =
            (&header.title, header.limits_text(), header.source.as_ref().unwrap());
        table += &format!(
            "| `{name}` | [{title}]({source}) | {family} | {limits} | {} |\n",
            header.checker.as_deref().unwrap_or("tokens")
        );
        assert!(list.lines().any(|line| {
            [&name, title, family, &limits, source].iter().all(|cell| line.contains(*cell))
        }));
    }
    assert_eq!(table.lines().count() - 2, Recipe::all().count(), "a recipe has no problem");
    let path = format!("{ROOT}/docs/problems.md");
    let page = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let start = page.find(TABLE_HEAD).unwrap();
    let end = start + page[start..].find("\n\n").unwrap() + 1;
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, [&page[..start], &table, &page[end..]].concat()).unwrap();
    } else {
        assert_eq!(page[start..end], table, "run `UPDATE_DOCS=1 cargo test --test tool docs`");
    }
}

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
