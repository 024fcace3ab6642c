//! A package's cases, each with the arguments that its groups give it.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::{Settings, entries, read_yaml, words};
use crate::judge::{Case, Cases, read_start};

/// Copies of some of their files go in `scratch`.
pub(super) fn cases(folder: &Path, settings: &Settings, scratch: &Path) -> Result<Cases> {
    let (data, mut all) = (folder.join("data"), Cases::default());
    for group in ["sample", "secret"].into_iter().filter(|group| data.join(group).is_dir()) {
        let mut cases = Cases::find(&data.join(group), !settings.is_interactive)?;
        for case in &mut cases.list {
            case.name = format!("{group}/{}", case.name);
            configure(case, &data, settings)?;
            for file in [&mut case.input].into_iter().chain(&mut case.answer) {
                mend_line_ends(file, &scratch.join(file.strip_prefix(&data)?))?;
            }
        }
        all.extend(cases);
    }
    // The rest of the format's folders there test the validators.
    let is_known = |name: &str| {
        ["sample", "secret"].contains(&name) || name.contains("valid_") || name.ends_with(".yaml")
    };
    let others = entries(&data).into_iter();
    all.strays.extend(
        others
            .filter(|path| !path.file_name().and_then(|name| name.to_str()).is_some_and(is_known)),
    );
    ensure!(!all.list.is_empty(), "it has no cases in data/sample or data/secret");
    Ok(all)
}

/// A key comes from the nearest file that has it: the case's own, or one of the groups above it.
fn configure(case: &mut Case, data: &Path, settings: &Settings) -> Result<()> {
    let files = case.input.with_extension("files");
    ensure!(!files.exists(), "ojkit cannot give a solution the files in {}", files.display());
    let groups = case.input.ancestors().skip(1).take_while(|group| group.starts_with(data));
    let own = (!settings.is_legacy).then(|| case.input.with_extension("yaml"));
    let paths = own.into_iter().chain(
        groups.flat_map(|group| ["test_group.yaml", "testdata.yaml"].map(|name| group.join(name))),
    );
    let (mut flags, mut arguments) = (None, None);
    for path in paths {
        let yaml = read_yaml(&path)?;
        ensure!(
            yaml["grading"].as_str() != Some("custom"),
            "{} asks for `grading: custom`, which ojkit cannot do",
            path.display()
        );
        ensure!(
            words(&yaml, "grader_flags")?
                .is_none_or(|flags| flags.iter().all(|flag| flag != "accept_if_any_accepted")),
            "{} asks for `accept_if_any_accepted`, which ojkit cannot do",
            path.display()
        );
        flags = flags
            .or(words(&yaml, "output_validator_args")?)
            .or(words(&yaml, "output_validator_flags")?);
        arguments = arguments.or(words(&yaml, "args")?);
    }
    case.flags = [settings.flags.clone(), flags.unwrap_or_default()].concat();
    case.arguments = arguments.unwrap_or_default();
    let has_constant = case.flags.iter().chain(&case.arguments).any(|word| word.contains("{{"));
    ensure!(!has_constant, "ojkit does not put `constants` into the arguments of {}", case.name);
    Ok(())
}

/// The format has only LF, and submissions rely on that. A file that was saved with CRLF is
/// replaced by a `copy` without.
fn mend_line_ends(file: &mut PathBuf, copy: &Path) -> Result<()> {
    if read_start(file, 1 << 20)?.windows(2).any(|pair| pair == b"\r\n")
        && let Ok(text) = std::fs::read_to_string(&file)
    {
        std::fs::create_dir_all(copy.with_file_name(""))?;
        std::fs::write(copy, text.replace("\r\n", "\n"))?;
        *file = copy.into();
    }
    Ok(())
}
