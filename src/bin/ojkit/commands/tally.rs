//! Running cases, and counting their verdicts.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::judge::{Cases, Judge, Usage, Verdict, visible, visible_path};
use crate::report::{self, Shown};

const NAMED_STRAYS: usize = 10;

/// Runs every case, and calls `show` after each.
pub(super) fn run_cases(
    judge: &Judge,
    cases: &Cases,
    show: impl Fn(Shown) -> Result<()>,
) -> Result<Tally> {
    for path in cases.strays.iter().take(NAMED_STRAYS) {
        let name = visible_path(path);
        report::remark(format_args!("warning: {name} pairs with nothing, so it is not a case"));
    }
    if let Some(more @ 1..) = cases.strays.len().checked_sub(NAMED_STRAYS) {
        report::remark(format_args!("warning: nor are {more} more files"));
    }
    let (scratch, mut tally) = (tempfile::tempdir()?, Tally::default());
    let output = scratch.path().join("output");
    let mut first_deep = None;
    for (number, case) in (1..).zip(&cases.list) {
        let activity = format!("case {number} of {}: {}", cases.list.len(), case.name);
        let (outcome, is_deep) = report::while_showing(&activity, || match first_deep {
            None => judge.run_minding_stack(case, &output),
            Some(_) => Ok((judge.run(case, &output)?, false)),
        })?;
        first_deep = first_deep.or(is_deep.then_some(&case.name));
        show(Shown { case, output: &output, outcome: &outcome })?;
        *tally.verdicts.entry(outcome.verdict).or_default() += 1;
        tally.most = Usage {
            cpu: tally.most.cpu.max(outcome.usage.cpu),
            memory: tally.most.memory.max(outcome.usage.memory),
        };
    }
    if let Some((case, least)) = first_deep.zip(judge.least_stack) {
        report::remark(format_args!(
            "warning: {} needs more than {} MB of stack, which may be all that the judge gives; \
            in Rust, write `fn main() {{ ojkit::with_deep_stack(|| io::run(solve)) }}`",
            visible(case.as_bytes()),
            least >> 20
        ));
    }
    Ok(tally)
}

#[derive(Default)]
pub(crate) struct Tally {
    verdicts: BTreeMap<Verdict, usize>,
    most: Usage,
}

impl Tally {
    pub(crate) fn has(&self, verdict: Verdict) -> bool {
        self.verdicts.contains_key(&verdict)
    }

    pub(crate) fn all_accepted(&self) -> bool {
        self.verdicts.keys().all(|&verdict| verdict == Verdict::Accepted)
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let accepted = self.verdicts.get(&Verdict::Accepted).unwrap_or(&0);
        write!(f, "{accepted} of {} accepted", self.verdicts.values().sum::<usize>())?;
        for (verdict, count) in self.verdicts.range(Verdict::WrongAnswer..) {
            write!(f, ", {count} {verdict}")?;
        }
        write!(
            f,
            "; at most {:.3} s and {:.1} MB",
            self.most.cpu.as_secs_f64(),
            report::megabytes(self.most)
        )
    }
}
