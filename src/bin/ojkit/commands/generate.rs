use std::path::PathBuf;

use crate::recipes::Recipe;
use crate::workspace::{Kit, Solution};
use anyhow::{Context, Result};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A name from `ojkit list`
    problem: PathBuf,
    /// The same seed gives the same input on every machine
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The worst case
    #[arg(long)]
    max: bool,
    /// For the benchmark: so many times the judge's size, where the problem's recipe can
    #[arg(long, hide = true, requires = "max", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=10))]
    scale: u64,
}

pub(crate) fn run(kit: &Kit, arguments: &Arguments) -> Result<()> {
    let name = Solution::find(kit, &arguments.problem)?.name;
    let recipe = Recipe::named(&name).with_context(|| format!("{name} has no generator"))?;
    crate::report::print(&if arguments.max {
        recipe.worst_input(arguments.seed, arguments.scale)
    } else {
        recipe.input(arguments.seed)
    })
}
