//! The options that `bundle`, `test` and `stress` share.

use std::borrow::Borrow;
use std::time::Duration;

use crate::judge::{Checker, Judge, Limits, Program};
use crate::recipes::own_checker;
use crate::workspace::{Header, Kit, Site, Solution};
use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;

use crate::report;
use crate::submission::{Purpose, Submission};

/// The option of every command that bundles.
#[derive(clap::Args, Default)]
pub(crate) struct Destination {
    /// The online judge, for its edition, crates, flags and size limit [default: from the problem's name]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = PossibleValuesParser::new(Site::ALL.iter().map(|site| site.name)))]
    judge: Option<String>,
}

impl Destination {
    pub(crate) fn site(&self, solution: &Solution) -> Option<&'static Site> {
        Site::of(self.judge.as_ref().unwrap_or(&solution.name))
    }

    pub(crate) fn submission(
        &self,
        kit: &Kit,
        solution: &Solution,
        purpose: Purpose,
    ) -> Result<Submission> {
        let make = || Submission::new(kit, solution, self.site(solution), purpose);
        report::while_showing(&format!("compiling {}", solution.name), make)
    }
}

#[derive(clap::Args, Default)]
pub(crate) struct Rules {
    /// Run this program instead. It is split into words, with no shell
    #[arg(long, value_name = "COMMAND")]
    pub(crate) exe: Option<String>,
    /// tokens, exact, float:1e-6, own, or a program called with `input output answer`
    /// [default: the header's, or tokens]
    #[arg(long, value_name = "C")]
    checker: Option<String>,
    /// CPU time for a case [default: the header's, or 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory, and the size of the stack [default: the header's, or 256]
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<u64>,
    #[command(flatten)]
    destination: Destination,
}

fn seconds(text: &str) -> Result<Duration> {
    text.parse()
        .ok()
        .and_then(Header::seconds)
        .context("expected seconds such as 1.5, above 0 and up to a day")
}

fn megabytes(text: &str) -> Result<u64> {
    text.parse()
        .ok()
        .and_then(Header::megabytes)
        .context("expected megabytes such as 256, up to a terabyte")
}

impl Rules {
    /// The options that were given, as the words of a command.
    pub(crate) fn words(&self) -> impl Iterator<Item = String> {
        let options = [
            ("--exe", self.exe.clone()),
            ("--judge", self.destination.judge.clone()),
            ("--checker", self.checker.clone()),
            ("--time-limit", self.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("--memory-limit", self.memory_limit.map(|size| size.to_string())),
        ];
        options.into_iter().filter_map(|(flag, value)| Some([flag.to_string(), value?])).flatten()
    }

    /// The judge of `solution`, which is built unless `--exe` stands in for it.
    pub(crate) fn judge(&self, kit: &Kit, solution: Option<&Solution>) -> Result<Judge> {
        self.judge_of(solution, || {
            let solution = solution.context("name a problem or a .rs file, or give --exe")?;
            self.destination.submission(kit, solution, Purpose::Run)
        })
    }

    /// The same, where `build` is called only once the rules are known to be good.
    pub(crate) fn judge_of<S: Borrow<Submission>>(
        &self,
        solution: Option<&Solution>,
        build: impl FnOnce() -> Result<S>,
    ) -> Result<Judge> {
        let own = solution.and_then(|solution| own_checker(&solution.name));
        let checker = match &self.checker {
            Some(name) => match Checker::named(name, own)? {
                Some(checker) => checker,
                None => Checker::Outside(Program::parse(name)?),
            },
            None => solution.map_or(Ok(Checker::Tokens), Solution::checker)?,
        };
        let usual = solution.map_or(Limits::DEFAULT, |solution| solution.header.limits());
        let memory = self.memory_limit.map_or(usual.memory, |megabytes| megabytes << 20);
        let limits = Limits { time: self.time_limit.unwrap_or(usual.time), memory, ..usual };
        let (program, map) = match &self.exe {
            Some(command) => (Program::parse(command)?, None),
            None => {
                let submission = build()?;
                let Submission { built, bundle, .. } = submission.borrow();
                let (executable, _) = built.as_ref().context("it has not been built")?;
                (Program::at(executable), Some(bundle.map.clone()))
            }
        };
        Ok(Judge { solution: program, limits, checker, interactor: None, map })
    }
}
