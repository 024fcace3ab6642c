use crate::workspace::{self, Created, Kit, NewProblem};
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
    let Created { source, cases, caveat } = workspace::create(kit, problem)?;
    let (source, cases, name) = (source.display(), cases.display(), &problem.name);
    let caveat = caveat.map(|caveat| format!("\n{caveat}")).unwrap_or_default();
    Ok(format!("created {source}, with cases in {cases}; try `ojkit test {name}`{caveat}"))
}
