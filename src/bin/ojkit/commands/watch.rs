//! Testing again whenever a source file or a case is saved.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result};
use notify::{Event, RecursiveMode, Watcher};

use crate::judge::{self, Interrupted};
use crate::report;
use crate::workspace::Language;

/// An editor saves in several steps. It is taken to be done after this long without another.
const QUIET: Duration = Duration::from_millis(10);
/// How often Ctrl-C is looked for.
const IDLE: Duration = Duration::from_millis(100);

/// Calls `test`, which adds the files that it reads to `sources`, until Ctrl-C.
pub(super) fn watch(
    sources: &RefCell<BTreeSet<PathBuf>>,
    cases: Option<&Path>,
    test: impl Fn() -> Result<bool>,
) -> Result<bool> {
    let (sender, events) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(sender).context("cannot watch for saves")?;
    let mut follow = || {
        let watched = Watched::new(&sources.borrow(), cases);
        for (folder, mode) in watched.folders() {
            watcher
                .watch(&folder, mode)
                .with_context(|| format!("cannot watch {}", folder.display()))?;
        }
        anyhow::Ok(watched)
    };
    // A save during the first test must not be missed.
    follow()?;
    loop {
        match test() {
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(error) => report::error(&error),
            Ok(_) => {}
        }
        let watched = follow()?;
        report::say("watching for a save; Ctrl-C stops\n")?;
        wait_for_a_save(&events, &watched)?;
    }
}

fn wait_for_a_save(events: &Receiver<notify::Result<Event>>, watched: &Watched) -> Result<()> {
    let mut is_saved = false;
    loop {
        judge::check_interrupt()?;
        match events.recv_timeout(if is_saved { QUIET } else { IDLE }) {
            Ok(event) => {
                let event = event.context("cannot watch for saves")?;
                is_saved |=
                    !event.kind.is_access() && event.paths.iter().any(|path| watched.has(path));
            }
            Err(_) if is_saved => return Ok(()),
            Err(_) => {}
        }
    }
}

/// Folders are watched, not files, because many editors save by putting a new file in place.
struct Watched {
    sources: BTreeSet<PathBuf>,
    cases: Option<PathBuf>,
}

impl Watched {
    fn new(sources: &BTreeSet<PathBuf>, cases: Option<&Path>) -> Watched {
        Watched {
            sources: sources.iter().filter_map(|path| resolved(path)).collect(),
            cases: cases.and_then(resolved),
        }
    }

    fn folders(&self) -> Vec<(PathBuf, RecursiveMode)> {
        let (mut deep, mut flat) = (BTreeSet::new(), BTreeSet::new());
        for source in &self.sources {
            flat.extend(source.parent());
            // A module that does not parse is not among the sources, but is in the package's `src`.
            let mut packages =
                source.ancestors().filter(|folder| folder.join("Cargo.toml").is_file());
            if let Some(package) = packages.next() {
                flat.insert(package);
                deep.extend(source.ancestors().find(|folder| *folder == package.join("src")));
            }
        }
        match self.cases.as_deref() {
            Some(cases) if cases.is_dir() => _ = deep.insert(cases),
            // The folder may yet be made.
            cases => flat
                .extend(cases.and_then(|cases| cases.ancestors().find(|folder| folder.is_dir()))),
        }
        flat.retain(|folder| !deep.iter().any(|outer| folder.starts_with(outer)));
        let flat = flat.into_iter().map(|folder| (folder, RecursiveMode::NonRecursive));
        let all = flat.chain(deep.into_iter().map(|folder| (folder, RecursiveMode::Recursive)));
        all.filter(|(folder, _)| folder.is_dir())
            .map(|(folder, mode)| (folder.into(), mode))
            .collect()
    }

    fn has(&self, path: &Path) -> bool {
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_case = |cases: &PathBuf| {
            cases.starts_with(path) || path.strip_prefix(cases).is_ok_and(judge::is_part_of_a_case)
        };
        let is_code = Language::of(path).is_some()
            || path.ends_with("Cargo.toml")
            || path.extension().is_some_and(|ending| ending == "h");
        self.sources.contains(path) || (!is_hidden && (is_code || self.cases.iter().any(is_case)))
    }
}

/// The path that events have for `path`, which need not exist.
fn resolved(path: &Path) -> Option<PathBuf> {
    let whole = std::path::absolute(path).ok()?;
    let (real, part) =
        whole.ancestors().find_map(|part| Some((part.canonicalize().ok()?, part)))?;
    Some(real.components().chain(whole.strip_prefix(part).ok()?.components()).collect())
}
