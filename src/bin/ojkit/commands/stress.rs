use std::path::{Path, PathBuf};

use crate::judge::{self, Interrupted, Program, excerpt, visible};
use crate::programs::Builder;
use crate::recipes::Recipe;
use crate::stress::{Failure, Generator, Stress};
use crate::submission::{Order, Purpose};
use crate::workspace::{self, Kit, Solution};
use anyhow::{Context, Result};

use super::rules::Rules;
use crate::report::{self, indented, say, section};

const SHOWN_LINES: usize = 30;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A solution's name, or a source file. With --exe, --gen and --brute it may be left out
    #[arg(value_name = "PROBLEM_OR_FILE")]
    target: Option<PathBuf>,
    /// The first round's seed; each round adds one
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
    /// A program or source file that prints an input. The seed is its last argument
    #[arg(long = "gen", value_name = "COMMAND")]
    generator: Option<String>,
    /// A slow solution that is known to be right: a program or a source file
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
    let is_interactive = solution.as_ref().is_some_and(|solution| solution.header.interactive);
    anyhow::ensure!(
        !is_interactive,
        "this problem is interactive, which only `ojkit test --interactor` can judge"
    );
    let recipe = || {
        let recipe = solution.as_ref().and_then(|solution| Recipe::named(&solution.name));
        recipe.context(
            "only the kit's problems have a generator and a slow answer; give --gen and --brute",
        )
    };
    let (builder, rules) = (Builder::new(kit), &arguments.rules);
    let build = Order { site: rules.mode.destination.site(solution.as_ref()), ..Order::default() };
    let generator = match &arguments.generator {
        Some(command) => Generator::Outside(builder.command(command, Order::default())?),
        None => Generator::Recipe(recipe()?),
    };
    let slow = match &arguments.brute {
        Some(command) => builder.command(command, build)?,
        None => Program::at(&std::env::current_exe()?).with(["slow-answer", recipe()?.name]),
    };
    let folder_to_save = |given: Option<PathBuf>| {
        given.or(solution.as_ref().map(Solution::cases_folder)).context("--save needs a folder")
    };
    let folder = arguments.save.clone().map(folder_to_save).transpose()?;
    let jury = rules.jury(&builder, solution.as_ref(), None)?;
    let stress = Stress::new(
        rules.judge(&builder, solution.as_ref(), jury, Purpose::Run)?,
        generator,
        slow,
    )?;

    for round in 0..arguments.rounds {
        let activity = format!("round {} of {}", round + 1, arguments.rounds);
        if let Some(failure) =
            report::while_showing(&activity, || stress.round(arguments.seed, round))?
        {
            return present(&stress, &failure, round, arguments, folder.as_deref()).map(|()| false);
        }
    }
    say(format_args!("no difference in {} rounds from seed {}", arguments.rounds, arguments.seed))?;
    Ok(true)
}

/// Shrinks the `original` failure, shows it, and saves it in `folder`. Ctrl-C ends only the first.
fn present(
    stress: &Stress,
    original: &Failure,
    round: u64,
    arguments: &Arguments,
    folder: Option<&Path>,
) -> Result<()> {
    let (verdict, seed) =
        (report::coloured(original.outcome.verdict), arguments.seed.wrapping_add(round));
    say(format_args!("{verdict} in round {}, seed {seed}", round + 1))?;
    let (smallest, cut_short) = match arguments.no_shrink {
        true => (original.clone(), None),
        false => report::while_showing("shrinking; Ctrl-C keeps the best so far", || {
            stress.shrink(original.clone(), round)
        }),
    };
    let is_shrunk = smallest.input != original.input;
    show(&smallest, is_shrunk.then_some(original.input.len()))?;
    if cut_short.is_some() {
        say("shrinking was cut short, so a smaller input may fail too")?;
    }
    let may_be_illegal = is_shrunk && arguments.generator.is_some();
    if may_be_illegal {
        say(
            "shrinking does not know this problem's constraints; if it broke one, add --no-shrink",
        )?;
        say(section("the original input", &excerpt(&original.input, SHOWN_LINES)))?;
    }
    say(format_args!(
        "repeat with: {} --seed {} --rounds {}",
        command(arguments),
        arguments.seed,
        round + 1
    ))?;
    if let Some(folder) = folder {
        for (stem, failure) in [("stress", &smallest)]
            .into_iter()
            .chain(may_be_illegal.then_some(("stress-original", original)))
        {
            let path = workspace::save_case(folder, stem, &failure.input, &failure.answer)?;
            say(format_args!("saved as {}", judge::visible_path(path)))?;
        }
    } else {
        say("add --save to keep it as a case")?;
    }
    cut_short.filter(|cause| cause.is::<Interrupted>()).map_or(Ok(()), Err)
}

fn show(failure: &Failure, shrunk_from: Option<usize>) -> Result<()> {
    say(indented(&failure.outcome.detail).trim_start_matches('\n'))?;
    let input =
        shrunk_from.map_or("input".to_string(), |size| format!("input, shrunk from {size} bytes"));
    for (heading, text) in
        [(&*input, &failure.input), ("answer", &failure.answer), ("output", &failure.output)]
    {
        say(section(heading, &excerpt(text, SHOWN_LINES)))?;
    }
    report::standard_error(&failure.outcome).map_or(Ok(()), say)
}

/// The command that was given, without its seed and rounds.
fn command(arguments: &Arguments) -> String {
    let mut words = vec!["ojkit".to_string(), "stress".to_string()];
    words.extend(arguments.target.iter().map(|target| target.display().to_string()));
    words.extend(arguments.rules.words());
    for (flag, command) in [("--gen", &arguments.generator), ("--brute", &arguments.brute)] {
        words.extend(command.iter().flat_map(|command| [flag.to_string(), command.clone()]));
    }
    words.extend(arguments.no_shrink.then(|| "--no-shrink".to_string()));
    visible(shell_words::join(words).as_bytes())
}

pub(crate) fn slow_answer(problem: &str) -> Result<()> {
    let recipe = Recipe::named(problem).context("there is no such slow answer")?;
    report::print(&(recipe.answer)(&std::io::read_to_string(std::io::stdin())?))
}
