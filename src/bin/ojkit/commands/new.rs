use crate::workspace::{self, Kit, NewProblem};
use anyhow::Result;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Letters, digits, - and _. A name like cses-1068 also tells `bundle` the judge
    name: String,
}

pub(crate) fn run(kit: &Kit, arguments: &Arguments) -> Result<()> {
    let name = arguments.name.strip_suffix(".rs").unwrap_or(&arguments.name);
    crate::report::say(create(kit, &NewProblem::named(kit, name))?)
}

/// Creates `problem`, and says what to do next.
pub(crate) fn create(kit: &Kit, problem: &NewProblem) -> Result<String> {
    let (source, cases) = workspace::create(kit, problem)?;
    Ok(format!(
        "created {}, with cases in {}; try `ojkit test {}`",
        source.display(),
        cases.display(),
        problem.name
    ))
}
