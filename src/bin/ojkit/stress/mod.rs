//! Hunting for an input on which a solution and a slow one differ, and making it small.

mod lower;
mod shrink_choices;
mod shrink_text;

use std::time::{Duration, Instant};

use anyhow::{Error, Result, anyhow, ensure};
use tempfile::TempDir;

use crate::judge::{self, Case, Interrupted, Judge, Limits, OutOfTime, Outcome, Program, Verdict};
use crate::recipes::Recipe;
use ojkit::support::random::Random;

/// Shrinking stops after this long, or after running the two solutions so many times.
const SHRINKING_TIME: Duration = Duration::from_secs(10);
const MAX_ATTEMPTS: u32 = 3000;
/// On a smaller input the slow solution gets this, and twice the time that it took on the first.
const SPARE_TIME: Duration = Duration::from_millis(200);

/// Where inputs come from.
pub(crate) enum Generator {
    /// A problem's recipe. Shrinking replays it, so the input stays legal.
    Recipe(&'static Recipe),
    /// A program that takes a seed. Shrinking edits its text.
    Outside(Program),
}

/// An input that the solution gets wrong.
#[derive(Clone)]
pub(crate) struct Failure {
    /// The input.
    pub(crate) input: Vec<u8>,
    /// What the slow solution printed.
    pub(crate) answer: Vec<u8>,
    /// What the solution printed.
    pub(crate) output: Vec<u8>,
    /// Why that was rejected.
    pub(crate) outcome: Outcome,
    choices: Vec<u64>,
    /// How long the slow solution took.
    slow_time: Duration,
}

/// The parts of a hunt.
pub(crate) struct Stress {
    judge: Judge,
    generator: Generator,
    slow: Program,
    scratch: TempDir,
}

/// What one input showed.
enum Trial {
    Passed,
    Failed(Box<Failure>),
    /// The slow solution could not do it, for this reason.
    Unanswered(String),
}

impl Stress {
    /// Sets `judge`'s solution against `slow`.
    pub(crate) fn new(judge: Judge, generator: Generator, slow: Program) -> Result<Stress> {
        Ok(Stress { judge, generator, slow, scratch: tempfile::tempdir()? })
    }

    /// Tries one input. Rounds count from 0, and their inputs grow.
    pub(crate) fn round(&self, first_seed: u64, round: u64) -> Result<Option<Failure>> {
        let seed = first_seed.wrapping_add(round);
        let mut random = Random::new(seed);
        let input = match &self.generator {
            Generator::Recipe(recipe) => recipe.small_input(&mut random, round).into_bytes(),
            Generator::Outside(program) => {
                let program = program
                    .with([seed.to_string()])
                    .with_variable("OJKIT_ROUND", (round + 1).to_string());
                program
                    .output(None, Limits::HELPER)?
                    .map_err(|reason| anyhow!("the generator failed on seed {seed}: {reason}"))?
            }
        };
        match self.try_input(input, random.into_record(), Limits::HELPER)? {
            Trial::Passed => Ok(None),
            Trial::Failed(failure) => Ok(Some(*failure)),
            Trial::Unanswered(reason) => {
                Err(anyhow!("the slow solution failed on seed {seed}: {reason}"))
            }
        }
    }

    /// The smallest input found that fails with the same verdict as the one from `round`, and what
    /// cut the search short, if anything did.
    pub(crate) fn shrink(&self, failure: Failure, round: u64) -> (Failure, Option<Error>) {
        let slow_limits = Limits { time: 2 * failure.slow_time + SPARE_TIME, ..Limits::HELPER };
        let mut search = Search { stress: self, slow_limits, smallest: failure, attempts: 0 };
        let ending = judge::within(SHRINKING_TIME, || search.run(round));
        (search.smallest, ending.err())
    }

    fn try_input(&self, input: Vec<u8>, choices: Vec<u64>, slow_limits: Limits) -> Result<Trial> {
        let [input_file, answer_file, output_file] =
            ["input", "answer", "output"].map(|name| self.scratch.path().join(name));
        std::fs::write(&input_file, &input)?;
        let started = Instant::now();
        let answer = match self.slow.answer(&input_file, &self.judge.files, slow_limits)? {
            Ok(answer) => answer,
            Err(reason) => return Ok(Trial::Unanswered(reason)),
        };
        let slow_time = started.elapsed();
        std::fs::write(&answer_file, &answer)?;
        let case = Case { input: input_file, answer: Some(answer_file), ..Case::default() };
        let outcome = self.judge.run(&case, &output_file)?;
        let output = match outcome.verdict {
            Verdict::Accepted => return Ok(Trial::Passed),
            // A flood is not worth keeping.
            Verdict::OutputLimit => Vec::new(),
            _ => std::fs::read(output_file)?,
        };
        Ok(Trial::Failed(Box::new(Failure { input, answer, output, outcome, choices, slow_time })))
    }
}

struct Search<'a> {
    stress: &'a Stress,
    slow_limits: Limits,
    smallest: Failure,
    attempts: u32,
}

impl Search<'_> {
    fn run(&mut self, round: u64) -> Result<()> {
        loop {
            let before = self.smallest.input.clone();
            match self.stress.generator {
                Generator::Recipe(recipe) => {
                    shrink_choices::pass(self.smallest.choices.clone(), &mut |choices| {
                        let mut random = Random::replay(choices);
                        let input = recipe.small_input(&mut random, round).into_bytes();
                        let is_better = self.accepts(input, random.into_record())?;
                        Ok(is_better.then(|| self.smallest.choices.clone()))
                    })?
                }
                Generator::Outside(_) => {
                    shrink_text::pass(&before, &mut |input| self.accepts(input, Vec::new()))?
                }
            }
            if self.smallest.input == before {
                return Ok(());
            }
        }
    }

    /// Keeps `input` if it is shorter, or as long and earlier, and still fails in the same way.
    fn accepts(&mut self, input: Vec<u8>, choices: Vec<u64>) -> Result<bool> {
        judge::check_interrupt()?;
        ensure!(self.attempts < MAX_ATTEMPTS, OutOfTime);
        let best = &self.smallest;
        if (input.len(), &input) >= (best.input.len(), &best.input) {
            return Ok(false);
        }
        self.attempts += 1;
        match self.stress.try_input(input, choices, self.slow_limits) {
            Ok(Trial::Failed(failure)) if failure.outcome.verdict == best.outcome.verdict => {
                self.smallest = *failure;
                Ok(true)
            }
            Err(error) if error.is::<Interrupted>() || error.is::<OutOfTime>() => Err(error),
            // A checker may well fail on an input that is no longer legal.
            _ => Ok(false),
        }
    }
}
