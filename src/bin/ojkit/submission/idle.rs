//! Trying the bundle of only the `impl`s that are called.

use std::collections::BTreeSet;

use anyhow::Result;

use super::attempts::Attempts;
use super::editions::first_style;
use super::{Crates, Purpose, Submission};
use crate::bundle::Analysis;
use crate::judge::Function;

impl Attempts<'_> {
    /// The smaller bundle stands only if the compiler makes the very same functions of it.
    pub(super) fn try_without_idle_impls(
        &self,
        crates: &Crates,
        analysis: &mut Analysis,
    ) -> Result<Option<Submission>> {
        let is_hopeful = analysis.imported().is_empty() && analysis.may_have_idle_impls();
        let Some(compiler) = self.compiler.as_ref().filter(|_| is_hopeful) else { return Ok(None) };
        let edition = self.editions(crates, analysis)[0];
        let mut style = first_style(edition, crates, analysis);
        let whole = self.draft(crates, analysis, &mut style);
        let Some(live) = compiler.live_functions(&whole.job())? else { return Ok(None) };
        let lines: Vec<_> = live.iter().filter_map(|function| function.line).collect();
        let Some(smaller) = analysis.without_idle_impls(&whole.bundle, &lines) else {
            return Ok(None);
        };
        let draft = self.draft(crates, &smaller, &mut style);
        let (job, is_built) = (draft.job(), self.purpose != Purpose::SubmitUnverified);
        let (still_live, built) = std::thread::scope(|threads| {
            let still_live = threads.spawn(|| compiler.live_functions(&job));
            let built = is_built.then(|| compiler.build(&job));
            (still_live.join().expect("compiling does not panic"), built)
        });
        let is_same = still_live?
            .is_some_and(|still_live| placed(still_live, &draft) == placed(live, &whole));
        let Ok(built) = built.transpose()?.transpose() else { return Ok(None) };
        let built = built.map(|built| (built, compiler.version.clone()));
        Ok(is_same.then_some(Submission { sources: whole.sources, built, ..draft }))
    }
}

/// Each function with the place where its author wrote it.
fn placed(functions: Vec<Function>, submission: &Submission) -> BTreeSet<(String, Option<String>)> {
    let place = |line| submission.bundle.map.place(line);
    functions.into_iter().map(|function| (function.name, function.line.map(place))).collect()
}
