//! Trying bundles until one builds.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::thread::JoinHandle;

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::editions::first_style;
use super::failure::Failure;
use super::{Crates, Purpose, Submission};
use crate::bundle::{Analysis, Origin, Pruning, SOLUTION, Squeeze, Style};
use crate::cargo::AtCoder;
use crate::judge::{self, Compiler, Report};
use crate::workspace::{Site, Solution};

const SHOWN_COMPLAINTS: usize = 5;
const SHOWN_LINES: usize = 80;

pub(super) struct Attempts<'a> {
    solution: &'a Solution,
    pub(super) site: Option<&'a Site>,
    pub(super) purpose: Purpose,
    /// Without proof it may be missing.
    pub(super) compiler: Option<Compiler>,
    /// The compiler is asked for its version while the sources are read.
    search: Option<JoinHandle<Result<Compiler>>>,
    /// The hashes of the jobs that have failed.
    tried: BTreeSet<u64>,
    /// The failure with the fewest errors.
    closest: Option<Failure>,
    /// Why AtCoder's crates could not be had.
    obstacle: Option<Error>,
}

impl<'a> Attempts<'a> {
    pub(super) fn new(solution: &'a Solution, site: Option<&'a Site>, purpose: Purpose) -> Self {
        let search = Some(std::thread::spawn(Compiler::find));
        Attempts {
            solution,
            site,
            purpose,
            compiler: None,
            search,
            tried: BTreeSet::new(),
            closest: None,
            obstacle: None,
        }
    }

    fn await_compiler(&mut self) -> Result<()> {
        match self.search.take().map(|search| search.join().expect("the search does not panic")) {
            Some(Ok(compiler)) => self.compiler = Some(compiler),
            Some(Err(error)) if self.purpose != Purpose::SubmitUnverified => return Err(error),
            _ => {}
        }
        judge::check_interrupt()
    }

    pub(super) fn try_with(
        &mut self,
        crates: &Crates,
        read: &mut BTreeSet<PathBuf>,
    ) -> Result<Option<Submission>> {
        for pruning in [Pruning::Methods, Pruning::Items, Pruning::Crates] {
            let mut analysis =
                match Analysis::new(&crates.graph, Site::flags_of(self.site), pruning) {
                    Ok(analysis) => analysis,
                    // What only a later attempt reaches is not the solution's fault.
                    Err(_) if self.closest.is_some() || self.obstacle.is_some() => break,
                    Err(error) => return Err(error),
                };
            read.extend(analysis.files());
            if !self.site.is_some_and(|site| site.has_crates)
                && let Some(more) = crates.with_atcoders(analysis.unknown_crates())?
            {
                return self.try_with(&more, read);
            }
            self.await_compiler()?;
            if pruning == Pruning::Methods
                && matches!(self.purpose, Purpose::Submit | Purpose::SubmitUnverified)
                && let Some(smallest) = self.try_without_idle_impls(crates, &mut analysis)?
            {
                return Ok(Some(smallest));
            }
            for edition in self.editions(crates, &analysis) {
                if let Some(submission) = self.try_in(edition, crates, &analysis)? {
                    let failure = self.closest.as_ref().filter(|_| pruning != Pruning::Methods);
                    return Ok(Some(Submission {
                        pruned_less: failure.map(Failure::first_error),
                        ..submission
                    }));
                }
            }
            if !self.closest.as_ref().is_some_and(Failure::may_be_from_pruning) {
                break;
            }
        }
        Ok(None)
    }

    fn try_in(
        &mut self,
        edition: u32,
        crates: &Crates,
        analysis: &Analysis,
    ) -> Result<Option<Submission>> {
        let packages = &crates.graph.packages;
        let mut style = first_style(edition, crates, analysis);
        let mut is_migrated = false;
        loop {
            let mut submission = self.draft(crates, analysis, &mut style);
            let report = match self.prove(&mut submission, analysis)? {
                Ok(()) => return Ok(Some(submission)),
                Err(None) => return Ok(None),
                Err(Some(report)) => report,
            };
            let failure =
                Failure { submission, report, complaints: analysis.complaints().to_vec() };
            let (lints, mut at_fault) = (failure.lints(false), failure.packages_at_fault());
            let is_older = packages[SOLUTION].edition.is_some_and(|own| own < edition);
            let own_lints = if is_older { failure.lints(true) } else { BTreeSet::new() };
            self.remember(failure, crates);
            if !lints.is_subset(&style.allowed_lints)
                || !own_lints.is_subset(&style.allowed_in_solution)
            {
                style.allowed_lints.extend(lints);
                style.allowed_in_solution.extend(own_lints);
            } else if !is_migrated && analysis.complaints().is_empty() {
                // An error in the solution may come from a crate's signature.
                at_fault.extend(
                    analysis
                        .crates
                        .iter()
                        .filter(|&&package| matches!(packages[package].origin, Origin::Local)),
                );
                style.fixes.extend(crates.edition_fixes(&Vec::from_iter(at_fault), edition));
                is_migrated = true;
            } else {
                return Ok(None);
            }
        }
    }

    /// The bundle, squeezed no more than the judge's limit demands.
    pub(super) fn draft(
        &self,
        crates: &Crates,
        analysis: &Analysis,
        style: &mut Style,
    ) -> Submission {
        let limit = self.site.and_then(|site| site.max_bytes).unwrap_or(usize::MAX);
        style.squeeze = Squeeze::Nothing;
        let mut bundle = analysis.render(style);
        for squeeze in [Squeeze::Crates, Squeeze::All] {
            if bundle.text.len() > limit {
                style.squeeze = squeeze;
                bundle = analysis.render(style);
            }
        }
        let is_imported = |known: &AtCoder| {
            analysis
                .imported()
                .iter()
                .any(|&package| crates.graph.packages[package].name == known.name)
        };
        let flags = Site::flags_of(self.site).iter();
        Submission {
            bundle,
            sources: analysis.files(),
            imports: AtCoder::all().filter(is_imported).map(|known| known.name).collect(),
            squeeze: style.squeeze,
            pruned_less: None,
            warnings: [
                analysis.warnings(),
                &super::editions::warnings(style.edition, crates, analysis),
            ]
            .concat(),
            changes_edition: crates.graph.packages[SOLUTION]
                .edition
                .is_some_and(|own| own != style.edition),
            error: None,
            edition: style.edition,
            built: None,
            is_debug: self.purpose == Purpose::Debug,
            options: flags.map(|flag| OsString::from(format!("--cfg={flag}"))).collect(),
        }
    }

    /// Builds or checks `submission`. It fails with no report if there is nothing new to learn.
    fn prove(
        &mut self,
        submission: &mut Submission,
        analysis: &Analysis,
    ) -> Result<Result<(), Option<Report>>> {
        let Some(compiler) = &self.compiler else {
            ensure!(analysis.complaints().is_empty(), analysis.complaints().join("\n"));
            return Ok(Ok(()));
        };
        let is_as_written = !submission.bundle.has_cuts
            && analysis.crates.is_empty()
            && !submission.changes_edition;
        if self.purpose == Purpose::SubmitUnverified
            && is_as_written
            && analysis.complaints().is_empty()
            && self.closest.is_none()
        {
            return Ok(Ok(()));
        }
        if !self.tried.insert(judge::hash_of((submission.job(), &submission.imports))) {
            return Ok(Err(None));
        }
        match AtCoder::build(
            &AtCoder::all().filter(|known| submission.imports.contains(&known.name)).collect(),
        ) {
            Ok(options) => submission.options.extend(options),
            Err(error) => {
                judge::check_interrupt()?;
                self.obstacle.get_or_insert(error);
                return Ok(Err(None));
            }
        }
        Ok(self.compile(compiler, submission)?.map_err(Some))
    }

    fn compile(
        &self,
        compiler: &Compiler,
        submission: &mut Submission,
    ) -> Result<Result<(), Report>> {
        if self.purpose == Purpose::SubmitUnverified {
            return compiler.check(&submission.job());
        }
        let built = compiler.build(&submission.job())?;
        Ok(built.map(|built| submission.built = Some((built, compiler.version.clone()))))
    }

    fn remember(&mut self, mut failure: Failure, crates: &Crates) {
        if !failure.complaints.is_empty() {
            failure.complaints.truncate(SHOWN_COMPLAINTS);
            failure.complaints.extend(crates.cargo_error());
        }
        if self.closest.as_ref().is_none_or(|closest| failure.distance() < closest.distance()) {
            self.closest = Some(failure);
        }
    }

    /// Nothing built. Without proof the closest bundle stands, unless it is surely wrong.
    pub(super) fn give_up(self) -> Result<Submission> {
        let path = self.solution.path.display();
        let (None, Some(failure)) = (&self.obstacle, self.closest) else {
            return Err(self
                .obstacle
                .unwrap_or(anyhow!("it cannot be bundled"))
                .context(path.to_string()));
        };
        if !failure.complaints.is_empty() {
            bail!(failure.complaints.join("\n"));
        } else if self.purpose == Purpose::SubmitUnverified {
            return Ok(Submission { error: Some(failure.first_error()), ..failure.submission });
        }
        let Failure { submission, report, .. } = failure;
        let rendered: String =
            report.errors().filter_map(|error| error.rendered.as_deref()).collect();
        let errors = submission.bundle.map.relocate_diagnostic(&(rendered + &report.other));
        let (version, edition) = (
            self.compiler.map(|compiler| compiler.version).unwrap_or_default(),
            submission.edition,
        );
        bail!(
            "{path}: it does not compile with {version}, edition {edition}:\n{}",
            judge::excerpt(errors.as_bytes(), SHOWN_LINES)
        )
    }
}
