use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::rules::{Destination, Rules};
use super::tally::run_cases;
use crate::bundle::{MARK, Squeeze};
use crate::judge::{self, Verdict, visible};
use crate::programs::Builder;
use crate::report::{self, remark};
use crate::submission::{OnWindows, Purpose, Submission};
use crate::workspace::{self, Kit, Language, Site, Solution, Wanted};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A solution's name, or a Rust file
    #[arg(value_name = "PROBLEM_OR_FILE")]
    target: PathBuf,
    /// Write here instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    /// Write it without building it, running its cases or holding it to the judge's size limit
    #[arg(long)]
    no_verify: bool,
}

pub(crate) fn run(kit: &Kit, arguments: &Arguments) -> Result<bool> {
    judge::stop_on_signals()?;
    let solution = Solution::find(kit, &arguments.target)?;
    ensure!(
        solution.language == Language::Rust,
        "only Rust is bundled; submit {} as it is",
        solution.path.display()
    );
    let (builder, site) = (Builder::new(kit), arguments.destination.site(Some(&solution)));
    let purpose = if arguments.no_verify { Purpose::SubmitUnverified } else { Purpose::Submit };
    let submission =
        builder.submission(&solution, arguments.destination.order(Some(&solution), purpose))?;
    if let Some(output) = &arguments.output {
        check_replaceable(kit, output, &submission)?;
    }
    describe(&solution, &submission);
    if arguments.no_verify {
        if submission.changes_edition {
            remark(format_args!("written for edition {}", submission.edition));
        }
        remark("not verified");
    } else if submission.excess.is_some()
        || !suits(&submission, site)?
        || !passes(&builder, &Rules::at(&arguments.destination), &solution, &submission)?
    {
        remark("nothing was written; --no-verify writes it anyway");
        return Ok(false);
    }
    match &arguments.output {
        Some(path) => workspace::replace_file(path, submission.bundle.text.as_bytes())?,
        None => report::print(&submission.bundle.text)?,
    }
    Ok(true)
}

fn check_replaceable(kit: &Kit, output: &Path, submission: &Submission) -> Result<()> {
    let Ok(output) = output.canonicalize() else { return Ok(()) };
    let library = kit.root.iter().map(|root| root.join("src"));
    let sources = submission.sources.iter().cloned().chain(library);
    if sources.filter_map(|path| path.canonicalize().ok()).any(|source| output.starts_with(source))
    {
        bail!("{} is a source file; choose another name for the bundle", output.display());
    }
    let old =
        if output.is_file() { std::fs::read(&output).unwrap_or_default() } else { Vec::new() };
    let old = String::from_utf8_lossy(&old);
    if old.trim_start_matches('\u{FEFF}').trim().is_empty() || is_bundle(&old) {
        return Ok(());
    }
    let what = match Language::of(&output) {
        _ if old.contains("main(") => "a program",
        Some(_) => "a source file",
        None if output.ends_with("Cargo.toml") => "a manifest",
        None => return Ok(()),
    };
    bail!("{} is {what}, not an earlier bundle; move it, or choose another name", output.display())
}

/// A library may hold text that was pasted from a bundle, but it has no `main` before the mark.
fn is_bundle(text: &str) -> bool {
    text.split_once(MARK).is_some_and(|(solution, _)| solution.contains("main"))
}

fn describe(solution: &Solution, submission: &Submission) {
    let list = |before: &str, names: Vec<&str>| {
        if names.is_empty() { String::new() } else { format!(", {before} {}", names.join(", ")) }
    };
    remark(format_args!(
        "{}: {} bytes{}{}",
        visible(solution.name.as_bytes()),
        submission.bundle.text.len(),
        list("with", submission.bundle.credits.iter().map(|credit| &*credit.name).collect()),
        list("importing", submission.imports.clone()),
    ));
    if let Some(error) = &submission.pruned_less {
        remark(format_args!(
            "pruned less than usual, as the smallest bundle gave {}",
            visible(error.as_bytes())
        ));
    }
    if let Some(error) = &submission.error {
        remark(format_args!("warning: it does not compile: {}", visible(error.as_bytes())));
    }
    match submission.squeeze {
        _ if submission.excess.is_some() => {}
        Squeeze::Nothing => {}
        Squeeze::Crates => {
            remark("its crates lost their comments and indentation, for the sake of size")
        }
        Squeeze::All => remark("all of it lost its comments and indentation, for the size limit"),
    }
}

/// Whether it compiles on the judge's system, as far as that can be told. What its compiler may
/// lack is only named, as judges move on.
fn suits(submission: &Submission, site: Option<&Site>) -> Result<bool> {
    let Some(Site { name, max_bytes, rustc, runs_windows, .. }) = site else {
        remark("no size limit checked; name a judge with --judge");
        return Ok(true);
    };
    match *max_bytes {
        Some(most) => remark(format_args!("within {name}'s limit of {most} bytes")),
        None => remark(format_args!("no size limit is known for {name}")),
    }
    match submission.newer_than(rustc)? {
        None => remark(format_args!(
            "not checked against {name}'s rustc {rustc}; `rustup component add clippy` allows that"
        )),
        Some(items) => items.iter().for_each(|item| {
            remark(format_args!(
                "warning: {}, too new for {name}'s {rustc}",
                visible(item.as_bytes())
            ))
        }),
    }
    if !runs_windows || cfg!(windows) {
        return Ok(true);
    }
    match submission.on_windows()? {
        OnWindows::Compiles => remark(format_args!("type-checked for Windows, which {name} runs")),
        OnWindows::Fails(error) => {
            remark(format_args!(
                "it does not compile for Windows, which {name} runs: {}",
                visible(error.as_bytes())
            ));
            return Ok(false);
        }
        OnWindows::Unchecked(target) => {
            remark(format_args!(
                "not checked for Windows, which {name} runs; `rustup target add {target}` allows that"
            ));
            submission
                .unguarded_unix()
                .inspect(|place| remark(format_args!("warning: {place} is only for Unix")));
        }
    }
    Ok(true)
}

fn passes(
    builder: &Builder,
    rules: &Rules,
    solution: &Solution,
    submission: &Submission,
) -> Result<bool> {
    if let Some((_, compiler)) = &submission.built {
        remark(format_args!("compiled by {compiler}, edition {}", submission.edition));
    }
    if solution.header.interactive {
        remark("no cases were run, as it is interactive; use `ojkit test --interactor`");
        return Ok(true);
    }
    let (wanted, unpacked) =
        (Wanted { need_answers: true, for_other_program: false }, tempfile::tempdir()?);
    let cases = solution.cases(builder.kit, wanted, unpacked.path())?;
    if cases.list.is_empty() {
        let folder = judge::visible_path(solution.cases_folder());
        remark(format_args!("no cases were run, as there are none in {folder}"));
        return Ok(true);
    }
    let jury = rules.jury(builder, Some(solution), None)?;
    let judge = rules.judge_of(submission.program()?, Some(solution), jury);
    let tally = run_cases(&judge, &cases, |shown| {
        if shown.outcome.verdict != Verdict::Accepted {
            remark(shown.text("", false));
        }
        Ok(())
    })?;
    remark(&tally);
    Ok(tally.all_accepted())
}
