use anyhow::Result;
use ojkit::kit::{self, Kit, NewProblem, Solution};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Letters, digits, - and _. A name like cses-1068 also tells `bundle` the judge
    name: String,
}

pub(crate) fn run(kit: &Kit, arguments: &Arguments) -> Result<()> {
    let name = arguments.name.strip_suffix(".rs").unwrap_or(&arguments.name);
    let mut problem = NewProblem::blank(name);
    if let Ok(known) = Solution::from_kit(kit, name) {
        // The kit's own cases will be run, and the template's sample would contradict them.
        (problem.header, problem.samples) = (known.header, Vec::new());
    }
    crate::report::say(create(kit, &problem)?)
}

/// Creates `problem`, and says what to do next.
pub(crate) fn create(kit: &Kit, problem: &NewProblem) -> Result<String> {
    let (source, cases) = kit::create(kit, problem)?;
    Ok(format!(
        "created {}, with cases in {}; try `ojkit test {}`",
        source.display(),
        cases.display(),
        problem.name
    ))
}
