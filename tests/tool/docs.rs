//! The manual says what the programs do.

use crate::{Folder, ROOT};

/// Each `$ command` of a page's `console` blocks, and the lines after it.
#[cfg(unix)]
fn examples(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```console").skip(1).map(|block| block.split("\n```").next().unwrap());
    let examples = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    examples.map(|example| example.split_once('\n').unwrap_or((example, "")))
}

/// In `shown`, `…` stands for any text.
#[cfg(unix)]
fn is_as_shown(printed: &str, shown: &str) -> bool {
    let printed = printed.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    let pattern = format!("^(?s){}$", regex::escape(shown).replace('…', ".*"));
    regex::Regex::new(&pattern).unwrap().is_match(printed.trim_end())
}

/// A page's examples share a folder, which starts empty. They hold pipes, so a shell runs them.
#[test]
#[cfg(unix)]
fn the_examples_print_what_the_manual_shows() {
    let pages =
        std::fs::read_dir(format!("{ROOT}/docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.chain([format!("{ROOT}/README.md").into()]);
    let mut checked = 0;
    for path in pages.filter(|path| path.extension().unwrap() == "md") {
        let (page, folder) = (std::fs::read_to_string(&path).unwrap(), Folder::with(&[]));
        // Cargo is running already; `scripts/check-install` covers installing.
        for (command, shown) in
            examples(&page).filter(|(command, _)| !command.starts_with("cargo "))
        {
            let mut shell = assert_cmd::Command::new("sh");
            shell.args(["-c", &command.replace("cargo run -q --release --bin ", "")]);
            let result = shell.current_dir(folder.path("")).envs(crate::environment()).assert();
            let printed = crate::stdout(&result);
            assert!(is_as_shown(&printed, shown), "{}: {command}\n{printed}", path.display());
            if !shown.contains("WA") {
                result.success();
            }
            checked += 1;
        }
    }
    assert!(checked > 10);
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
