use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::judge::{self, Case, Judge, Outcome, Program, Usage, Verdict};
use crate::workspace::{Kit, Solution, Wanted};
use anyhow::{Result, bail};

use super::rules::Rules;
use crate::report;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A name from `ojkit list`, or a Rust file
    #[arg(value_name = "PROBLEM_OR_FILE")]
    target: Option<PathBuf>,
    /// Test every problem in the kit
    #[arg(long, conflicts_with_all = ["target", "cases", "exe", "interactor"])]
    all: bool,
    /// A folder of .in files with .out or .ans, searched to any depth [default: testdata/<name>]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Talk to this program, called with `input output [answer]`; exit 0 accepts
    #[arg(long, value_name = "COMMAND", conflicts_with = "checker")]
    interactor: Option<String>,
    #[command(flatten)]
    rules: Rules,
}

pub(crate) fn run(kit: &Kit, arguments: &Arguments) -> Result<bool> {
    judge::stop_on_signals()?;
    if !arguments.all {
        let solution =
            arguments.target.as_ref().map(|target| Solution::find(kit, target)).transpose()?;
        let tally = test(kit, arguments, solution.as_ref(), |name, outcome| {
            report::say(report::case(name, outcome))
        })?;
        report::say(&tally)?;
        return Ok(tally.all_accepted());
    }
    let problems = kit.problems()?;
    let mut accepted = 0;
    for problem in &problems {
        let tally =
            test(kit, arguments, Some(&Solution::from_kit(kit, problem)?), |name, outcome| {
                match outcome.verdict {
                    Verdict::Accepted => Ok(()),
                    _ => report::say(report::case(&format!("{problem}/{name}"), outcome)),
                }
            })?;
        report::say(format_args!("{:22}{tally}", judge::visible(problem.as_bytes())))?;
        accepted += usize::from(tally.all_accepted());
    }
    report::say(format_args!("{accepted} of {} problems accepted", problems.len()))?;
    Ok(accepted == problems.len())
}

fn test(
    kit: &Kit,
    arguments: &Arguments,
    solution: Option<&Solution>,
    show: impl Fn(&str, &Outcome) -> Result<()>,
) -> Result<Tally> {
    let interactor = arguments.interactor.as_deref().map(Program::parse).transpose()?;
    if interactor.is_none() && solution.is_some_and(|solution| solution.header.interactive) {
        bail!("this problem is interactive; give --interactor");
    }
    let own_cases;
    let (cases, folder) = match (&arguments.cases, solution) {
        (Some(folder), _) => (&judge::find_cases(folder, interactor.is_none())?, folder.clone()),
        (None, Some(solution)) => {
            let for_other_program = arguments.rules.exe.is_some();
            own_cases = solution
                .cases(kit, Wanted { need_answers: interactor.is_none(), for_other_program })?;
            (&own_cases.list, solution.cases_folder())
        }
        (None, None) => {
            bail!("name a problem or a .rs file, give --exe with --cases, or give --all")
        }
    };
    if cases.is_empty() {
        bail!(
            "there are no cases in {}; a case is name.in with name.out or name.ans",
            folder.display()
        );
    }
    run_cases(&Judge { interactor, ..arguments.rules.judge(kit, solution)? }, cases, show)
}

/// Runs every case, and calls `show` after each.
pub(crate) fn run_cases(
    judge: &Judge,
    cases: &[Case],
    show: impl Fn(&str, &Outcome) -> Result<()>,
) -> Result<Tally> {
    let scratch = tempfile::tempdir()?;
    let mut tally = Tally::default();
    for (number, case) in (1..).zip(cases) {
        let activity = format!("case {number} of {}: {}", cases.len(), case.name);
        let outcome =
            report::while_showing(&activity, || judge.run(case, &scratch.path().join("output")))?;
        show(&case.name, &outcome)?;
        *tally.verdicts.entry(outcome.verdict).or_default() += 1;
        tally.most = Usage {
            cpu: tally.most.cpu.max(outcome.usage.cpu),
            memory: tally.most.memory.max(outcome.usage.memory),
        };
    }
    Ok(tally)
}

#[derive(Default)]
pub(crate) struct Tally {
    verdicts: BTreeMap<Verdict, usize>,
    most: Usage,
}

impl Tally {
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
