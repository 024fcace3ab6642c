use std::path::PathBuf;

use crate::judge::{self, Program, excerpt, visible};
use crate::recipes::Recipe;
use crate::stress::{Failure, Generator, Stress};
use crate::workspace::{self, Kit, Solution};
use anyhow::{Context, Result};

use super::rules::Rules;
use crate::report::{self, indented, say};

const SHOWN_LINES: usize = 30;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A name from `ojkit list`, or a Rust file. With --exe, --gen and --brute it may be left out
    #[arg(value_name = "PROBLEM_OR_FILE")]
    target: Option<PathBuf>,
    /// The first round's seed; each round adds one
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
    /// A program that prints an input. The seed is its last argument
    #[arg(long = "gen", value_name = "COMMAND")]
    generator: Option<String>,
    /// A slow solution that is known to be right
    #[arg(long, value_name = "COMMAND")]
    brute: Option<String>,
    /// Keep a failing input as a case [default: in testdata/<name>]
    #[arg(long, value_name = "DIR")]
    save: Option<Option<PathBuf>>,
    /// Show the failing input as it was generated
    #[arg(long)]
    no_shrink: bool,
    #[command(flatten)]
    rules: Rules,
}

pub(crate) fn run(kit: &Kit, arguments: &Arguments) -> Result<bool> {
    judge::stop_on_signals()?;
    let solution =
        arguments.target.as_ref().map(|target| Solution::find(kit, target)).transpose()?;
    let recipe = || {
        let recipe = solution.as_ref().and_then(|solution| Recipe::named(&solution.name));
        recipe.context(
            "only the kit's problems have a generator and a slow answer; give --gen and --brute",
        )
    };
    let generator = match &arguments.generator {
        Some(command) => Generator::Outside(Program::parse(command)?),
        None => Generator::Recipe(recipe()?),
    };
    let slow = match &arguments.brute {
        Some(command) => Program::parse(command)?,
        None => Program::at(&std::env::current_exe()?).with(["slow-answer", recipe()?.name]),
    };
    let folder_to_save = |given: Option<PathBuf>| {
        given.or(solution.as_ref().map(Solution::cases_folder)).context("--save needs a folder")
    };
    let folder = arguments.save.clone().map(folder_to_save).transpose()?;
    let stress = Stress::new(arguments.rules.judge(kit, solution.as_ref())?, generator, slow)?;

    for round in 0..arguments.rounds {
        let activity = format!("round {} of {}", round + 1, arguments.rounds);
        let Some(mut failure) =
            report::while_showing(&activity, || stress.round(arguments.seed, round))?
        else {
            continue;
        };
        let generated = failure.input.clone();
        if !arguments.no_shrink {
            failure = report::while_showing("shrinking", || stress.shrink(failure, round))?;
        }
        show(&failure, &generated, round, arguments)?;
        if let Some(folder) = &folder {
            let path = workspace::save_case(folder, "stress", &failure.input, &failure.answer)?;
            say(format_args!("saved as {}", visible(path.as_os_str().as_encoded_bytes())))?;
        } else {
            say("add --save to keep it as a case")?;
        }
        return Ok(false);
    }
    say(format_args!("no difference in {} rounds from seed {}", arguments.rounds, arguments.seed))?;
    Ok(true)
}

fn show(failure: &Failure, generated: &[u8], round: u64, arguments: &Arguments) -> Result<()> {
    let (verdict, seed) =
        (report::coloured(failure.outcome.verdict), arguments.seed.wrapping_add(round));
    say(format_args!(
        "{verdict} in round {}, seed {seed}{}",
        round + 1,
        indented(&failure.outcome.detail)
    ))?;
    let shrunk = if failure.input == generated {
        String::new()
    } else {
        format!(", shrunk from {} bytes", generated.len())
    };
    for (heading, text) in [
        (&*format!("input{shrunk}"), &failure.input),
        ("answer", &failure.answer),
        ("output", &failure.output),
    ] {
        say(format_args!("{heading}:{}", indented(&excerpt(text, SHOWN_LINES))))?;
    }
    if !shrunk.is_empty() && arguments.generator.is_some() {
        say(
            "shrinking does not know this problem's constraints; if it broke one, add --no-shrink",
        )?;
    }
    let mut words = vec!["ojkit".to_string(), "stress".to_string()];
    words.extend(arguments.target.iter().map(|target| target.display().to_string()));
    words.extend(arguments.rules.words());
    for (flag, command) in [("--gen", &arguments.generator), ("--brute", &arguments.brute)] {
        words.extend(command.iter().flat_map(|command| [flag.to_string(), command.clone()]));
    }
    words.extend(arguments.no_shrink.then(|| "--no-shrink".to_string()));
    let command = visible(shell_words::join(words).as_bytes());
    say(format_args!("repeat with: {command} --seed {} --rounds {}", arguments.seed, round + 1))
}

pub(crate) fn slow_answer(problem: &str) -> Result<()> {
    let recipe = Recipe::named(problem).context("there is no such slow answer")?;
    report::print(&(recipe.answer)(&std::io::read_to_string(std::io::stdin())?))
}
