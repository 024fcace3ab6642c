//! Compiling a submission as a judge would, once.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};

/// The cache keeps this many of the latest builds.
const CACHED_BUILDS: usize = 100;
/// The first rustc 1.x with edition 2024.
const FIRST_WITH_2024: u32 = 85;

/// A built submission.
pub(crate) struct Compiled {
    /// The executable, in the cache.
    pub(crate) path: PathBuf,
    /// The compiler and the edition, for people.
    pub(crate) compiler: String,
}

/// Builds `text` with bare `rustc -O`, in the first of `editions` that works.
///
/// The compiler's messages call the file `name.rs`.
pub(crate) fn compile(name: &str, text: &str, editions: &[u32]) -> Result<Compiled> {
    let rustc = std::env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or("rustc".into());
    let version = version(&rustc)?;
    let minor = version.split('.').nth(1).and_then(|minor| minor.parse().ok());
    let newest = if minor.is_some_and(|minor: u32| minor < FIRST_WITH_2024) { 2021 } else { 2024 };
    let mut editions: Vec<u32> = editions.iter().map(|&edition| edition.min(newest)).collect();
    editions.dedup();
    let cache = cache_folder()?;
    let build_of = |edition: u32| {
        let mut hasher = DefaultHasher::new();
        (&version, edition, text).hash(&mut hasher);
        let path = cache.join(format!("{:016x}{}", hasher.finish(), std::env::consts::EXE_SUFFIX));
        Compiled { path, compiler: format!("{version}, edition {edition}") }
    };
    if let Some(cached) =
        editions.iter().map(|&edition| build_of(edition)).find(|build| build.path.is_file())
    {
        return Ok(cached);
    }
    forget_old_builds(&cache);
    let cannot_write =
        || format!("cannot write in {}; set OJKIT_CACHE to another folder", cache.display());
    let scratch = tempfile::tempdir_in(&cache).with_context(cannot_write)?;
    let (source, built) =
        (scratch.path().join(format!("{name}.rs")), scratch.path().join("built.exe"));
    std::fs::write(&source, text).with_context(cannot_write)?;
    let mut remap = OsString::from(scratch.path());
    remap.push("=");
    let mut first_complaint = None;
    for edition in editions {
        let mut command = Command::new(&rustc);
        command.args([
            "-O",
            "--crate-name=main",
            &format!("--edition={edition}"),
            "--remap-path-prefix",
        ]);
        let result = command.arg(&remap).arg(&source).arg("-o").arg(&built).output()?;
        super::interrupt::check()?;
        if result.status.success() {
            let build = build_of(edition);
            std::fs::rename(&built, &build.path).with_context(cannot_write)?;
            return Ok(build);
        }
        first_complaint.get_or_insert(result.stderr);
    }
    Err(anyhow!(
        "it does not compile with {version}:\n{}",
        super::excerpt(&first_complaint.unwrap_or_default(), 80)
    ))
}

fn version(rustc: &OsString) -> Result<String> {
    let cannot_run =
        || format!("cannot run the compiler {rustc:?}; install Rust, or set RUSTC to its path");
    let result = Command::new(rustc).arg("--version").output().with_context(cannot_run)?;
    if !result.status.success() {
        return Err(anyhow!(super::excerpt(&result.stderr, 10)).context(cannot_run()));
    }
    Ok(super::visible(result.stdout.trim_ascii()))
}

fn cache_folder() -> Result<PathBuf> {
    let chosen = std::env::var_os("OJKIT_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
    let base = chosen
        .or_else(|| Some(dirs::cache_dir()?.join("ojkit")))
        .context("there is no cache folder; set OJKIT_CACHE")?;
    let folder = base.join("ojkit-builds");
    std::fs::create_dir_all(&folder).with_context(|| {
        format!("cannot create {}; set OJKIT_CACHE to another folder", folder.display())
    })?;
    Ok(folder)
}

/// A cache that cannot be trimmed still works, so errors are passed over.
fn forget_old_builds(cache: &Path) {
    let entries = std::fs::read_dir(cache).into_iter().flatten().flatten();
    let mut builds: Vec<_> = entries
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    builds.sort();
    for (_, path) in builds.iter().rev().skip(CACHED_BUILDS) {
        let _ = std::fs::remove_file(path);
    }
}
