//! A solution and the library modules that it reaches, as one file that needs only `std`.
//!
//! The solution stays at the top as it was written. Each crate that it uses follows as a module of
//! the same name, so `use ojkit::io` means what it meant before. Where it would not (in a nested
//! module, say), `crate::` is put in front of the path. Text is cut by span, so comments survive.

mod library;
mod outside;
mod reach;
mod references;
mod solution;
mod source;

use std::path::{Path, PathBuf};

use anyhow::Result;

use self::library::Library;
use self::reach::Reach;
use self::solution::Solution;

/// The line that follows the solution in every bundle.
pub(crate) const MARK: &str = "// Bundled by ojkit (MIT OR Apache-2.0).";

/// A finished submission.
pub(crate) struct Bundle {
    /// The one file.
    pub(crate) text: String,
    /// How many library modules it holds.
    pub(crate) modules: usize,
    /// The solution's own files.
    pub(crate) files: Vec<PathBuf>,
}

/// Bundles the solution `text`, which came from `path`.
///
/// `read` gives a file of the library by its path in the package, such as `src/io/mod.rs`.
pub(crate) fn bundle(
    path: &Path,
    text: &str,
    read: &dyn Fn(&str) -> Option<String>,
) -> Result<Bundle> {
    // Otherwise the text of every earlier bundle's files would be kept for its spans.
    proc_macro2::extra::invalidate_current_thread_spans();
    let library = Library::load(read)?;
    let solution = Solution::load(path, text)?;
    let reach = Reach::from_solution(&library, &solution)?;
    let mut text = solution.render();
    if !text.ends_with('\n') {
        text.push('\n');
    }
    if !text.contains(MARK) {
        text += &format!("\n{MARK}\n");
    }
    for name in reach.crates() {
        let body = library.render(std::slice::from_ref(name), &reach.kept);
        text += &format!("#[allow(warnings, unused, unsafe_code)]\nmod {name} {{\n{body}}}\n");
    }
    Ok(Bundle { text, modules: reach.kept.modules.len(), files: solution.files })
}
