//! What only a build can tell. It goes into the cache, so the project's own `target` is untouched.

use std::cell::LazyCell;
use std::rc::Rc;

use anyhow::Result;
use cargo_metadata::Message;
use cargo_metadata::diagnostic::{Applicability, Diagnostic};

use super::{Manifest, Project};
use crate::bundle::{BuildOutput, BuildScript, Fix, PackageId};
use crate::judge;

/// Migration lints whose changes the bundler makes itself, or that change no meaning.
const NOT_NEEDED: [&str; 5] = [
    "keyword_idents",
    "absolute_paths_not_starting_with_crate",
    "edition_2024_expr_fragment_specifier",
    "static_mut_refs",
    "unsafe_op_in_unsafe_fn",
];

impl Manifest {
    /// Runs a subcommand that builds, and returns its messages.
    pub(super) fn build(&self, subcommand: &str, arguments: &[String]) -> Result<Vec<Message>> {
        let folder =
            judge::cache_folder(&format!("ojkit-cargo/{:016x}", judge::hash_of(&self.workspace)))?;
        let options =
            ["--message-format=json".to_string(), format!("--target-dir={}", folder.display())];
        let printed = self.run(subcommand, &[&options, arguments].concat())?;
        Ok(Message::parse_stream(printed.as_bytes()).collect::<Result<_, _>>()?)
    }

    pub(super) fn build_script(&self, package: &cargo_metadata::PackageId) -> BuildScript {
        let (manifest, package) = (self.clone(), package.clone());
        Rc::new(LazyCell::new(Box::new(move || {
            let messages = manifest.build("check", &[format!("--package={package}")]);
            let mut output = BuildOutput::default();
            for message in messages.map_err(|error| format!("{error:#}"))? {
                if let Message::BuildScriptExecuted(script) = message
                    && script.package_id == package
                {
                    output.flags = script.cfgs;
                    output.variables.extend(script.env);
                    output.variables.insert("OUT_DIR".into(), script.out_dir.into());
                }
            }
            Ok(output)
        })))
    }
}

impl Project {
    /// What `cargo fix --edition` would change to bring `package` to `edition`.
    pub(crate) fn edition_fixes(&self, package: PackageId, edition: u32) -> Result<Vec<Fix>> {
        let own = self.packages[package].edition.unwrap_or(edition);
        let steps = [2018, 2021, 2024].into_iter().filter(|&step| own < step && step <= edition);
        let mut arguments = self.selections[package].clone();
        arguments.extend(["--profile=check", "--"].map(String::from));
        arguments.extend(steps.map(|step| format!("--force-warn=rust-{step}-compatibility")));
        let mut fixes = Vec::new();
        for message in self.manifest.build("rustc", &arguments)? {
            if let Message::CompilerMessage(found) = message
                && is_migration(&found.message)
            {
                let spans = found.message.children.iter().flat_map(|help| &help.spans);
                for span in spans.filter(|span| {
                    span.suggestion_applicability == Some(Applicability::MachineApplicable)
                }) {
                    fixes.extend(
                        self.manifest.workspace.join(&span.file_name).canonicalize().ok().map(
                            |file| Fix {
                                file,
                                start: (span.line_start, span.column_start),
                                end: (span.line_end, span.column_end),
                                text: span.suggested_replacement.clone().unwrap_or_default(),
                            },
                        ),
                    );
                }
            }
        }
        Ok(fixes)
    }
}

/// Ordinary warnings suggest changes too. A migration lint says which edition it is about.
fn is_migration(diagnostic: &Diagnostic) -> bool {
    let lint = diagnostic.code.as_ref().map_or("", |code| &code.code);
    let notes = diagnostic.children.iter().map(|note| &note.message);
    !NOT_NEEDED.iter().any(|name| lint.starts_with(name))
        && notes
            .chain([&diagnostic.message])
            .any(|text| text.contains("Rust 20") || text.contains("edition"))
}
