//! Hunting for an input on which a solution and a slow one differ, and making it small.

mod lower;
mod shrink_choices;
mod shrink_text;

use anyhow::{Result, anyhow};
use tempfile::TempDir;

use crate::judge::{Case, Judge, Outcome, Program, Verdict};
use crate::recipes::Recipe;
use ojkit::support::random::Random;

/// Shrinking runs the two solutions at most this many times,
const MAX_ATTEMPTS: u32 = 3000;
/// and a run that ends at a limit counts as this many.
const SLOW_ATTEMPT: u32 = 150;

/// Where inputs come from.
pub(crate) enum Generator {
    /// A problem's recipe. Shrinking replays it, so the input stays legal.
    Recipe(&'static Recipe),
    /// A program that takes a seed. Shrinking edits its text.
    Outside(Program),
}

/// An input that the solution gets wrong.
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
    Failed(Failure),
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
                    .output(None)?
                    .map_err(|reason| anyhow!("the generator failed on seed {seed}: {reason}"))?
            }
        };
        match self.try_input(input, random.into_record())? {
            Trial::Passed => Ok(None),
            Trial::Failed(failure) => Ok(Some(failure)),
            Trial::Unanswered(reason) => {
                Err(anyhow!("the slow solution failed on seed {seed}: {reason}"))
            }
        }
    }

    /// The smallest input found that fails with the same verdict as the one from `round`.
    pub(crate) fn shrink(&self, failure: Failure, round: u64) -> Result<Failure> {
        let mut search = Search { stress: self, smallest: failure, attempts: 0 };
        loop {
            let before = search.smallest.input.clone();
            match self.generator {
                Generator::Recipe(recipe) => {
                    shrink_choices::pass(search.smallest.choices.clone(), &mut |choices| {
                        let mut random = Random::replay(choices);
                        let input = recipe.small_input(&mut random, round).into_bytes();
                        Ok(search
                            .accepts(input, random.into_record())?
                            .then(|| search.smallest.choices.clone()))
                    })?
                }
                Generator::Outside(_) => {
                    shrink_text::pass(&before, &mut |input| search.accepts(input, Vec::new()))?
                }
            }
            if search.smallest.input == before {
                return Ok(search.smallest);
            }
        }
    }

    fn try_input(&self, input: Vec<u8>, choices: Vec<u64>) -> Result<Trial> {
        let [input_file, answer_file, output_file] =
            ["input", "answer", "output"].map(|name| self.scratch.path().join(name));
        std::fs::write(&input_file, &input)?;
        let answer = match self.slow.output(Some(&input_file))? {
            Ok(answer) => answer,
            Err(reason) => return Ok(Trial::Unanswered(reason)),
        };
        std::fs::write(&answer_file, &answer)?;
        let case = Case {
            name: String::new(),
            input: input_file,
            answer: Some(answer_file),
            arguments: Vec::new(),
        };
        let outcome = self.judge.run(&case, &output_file)?;
        Ok(match outcome.verdict {
            Verdict::Accepted => Trial::Passed,
            // A flood is not worth keeping.
            Verdict::OutputLimit => {
                Trial::Failed(Failure { input, answer, output: Vec::new(), outcome, choices })
            }
            _ => Trial::Failed(Failure {
                input,
                answer,
                output: std::fs::read(output_file)?,
                outcome,
                choices,
            }),
        })
    }
}

struct Search<'a> {
    stress: &'a Stress,
    smallest: Failure,
    attempts: u32,
}

impl Search<'_> {
    /// Keeps `input` if it is shorter, or as long and earlier, and still fails in the same way.
    fn accepts(&mut self, input: Vec<u8>, choices: Vec<u64>) -> Result<bool> {
        let best = &self.smallest;
        if self.attempts >= MAX_ATTEMPTS || (input.len(), &input) >= (best.input.len(), &best.input)
        {
            return Ok(false);
        }
        self.attempts += 1;
        let Trial::Failed(failure) = self.stress.try_input(input, choices)? else {
            return Ok(false);
        };
        if matches!(
            failure.outcome.verdict,
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit
        ) {
            self.attempts += SLOW_ATTEMPT;
        }
        let same = failure.outcome.verdict == best.outcome.verdict;
        if same {
            self.smallest = failure;
        }
        Ok(same)
    }
}
