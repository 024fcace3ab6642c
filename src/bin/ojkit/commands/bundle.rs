use std::path::PathBuf;

use crate::bundle::{Bundle, MARK};
use crate::judge::{self, Judge, Program, Verdict, visible};
use crate::workspace::{self, Kit, Site, Solution};
use anyhow::{Result, bail};
use clap::builder::PossibleValuesParser;

use crate::report::{self, remark};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A name from `ojkit list`, or a Rust file
    #[arg(value_name = "PROBLEM_OR_FILE")]
    target: PathBuf,
    /// Write here instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Whose edition and size limit to check [default: from the problem's name]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = PossibleValuesParser::new(Site::ALL.iter().map(|judge| judge.name)))]
    judge: Option<String>,
    /// Do not compile it, run its cases or check its size
    #[arg(long)]
    no_verify: bool,
}

pub(crate) fn run(kit: &Kit, arguments: &Arguments) -> Result<bool> {
    let solution = Solution::find(kit, &arguments.target)?;
    let bundle = solution.bundle(kit)?;
    if let Some(output) = arguments.output.as_ref().and_then(|path| path.canonicalize().ok()) {
        let library = kit.root.iter().map(|root| root.join("src"));
        let mut sources =
            bundle.files.iter().cloned().chain(library).filter_map(|path| path.canonicalize().ok());
        if sources.any(|source| output.starts_with(source)) {
            bail!("{} is a source file; choose another name for the bundle", output.display());
        }
        let old =
            if output.is_file() { std::fs::read(&output).unwrap_or_default() } else { Vec::new() };
        let old = String::from_utf8_lossy(&old);
        if old.contains("main(") && !old.contains(MARK) {
            bail!(
                "{} is a program, not an earlier bundle; move it, or choose another name",
                output.display()
            );
        }
    }
    let name = visible(solution.name.as_bytes());
    remark(format_args!(
        "{name}: {} bytes, with {} library modules",
        bundle.text.len(),
        bundle.modules
    ));
    let site = Site::of(arguments.judge.as_ref().unwrap_or(&solution.name));
    if arguments.no_verify {
        remark("not verified");
    } else if !verify(kit, &solution, &bundle, site)? {
        remark("nothing was written; --no-verify writes it anyway");
        return Ok(false);
    }
    match &arguments.output {
        Some(path) => workspace::replace_file(path, bundle.text.as_bytes())?,
        None => report::print(&bundle.text)?,
    }
    Ok(true)
}

fn verify(kit: &Kit, solution: &Solution, bundle: &Bundle, site: Option<&Site>) -> Result<bool> {
    match site.map(|judge| (judge.name, judge.max_bytes)) {
        Some((name, Some(most))) if bundle.text.len() > most => {
            remark(format_args!("over {name}'s limit of {most} bytes"));
            return Ok(false);
        }
        Some((name, Some(most))) => remark(format_args!("within {name}'s limit of {most} bytes")),
        Some((name, None)) => remark(format_args!("no size limit is known for {name}")),
        None => remark("no size limit checked; name a judge with --judge"),
    }
    judge::stop_on_signals()?;
    let compiled = report::while_showing("compiling", || solution.compile(bundle, site))?;
    remark(format_args!("compiled by {}", compiled.compiler));
    if solution.header.interactive {
        remark("no cases were run, as it is interactive; use `ojkit test --interactor`");
        return Ok(true);
    }
    let cases = solution.cases(kit, true, false)?;
    if cases.list.is_empty() {
        let folder = visible(solution.cases_folder().as_os_str().as_encoded_bytes());
        remark(format_args!("no cases were run, as there are none in {folder}"));
        return Ok(true);
    }
    let judge = Judge {
        solution: Program::at(&compiled.path),
        limits: solution.header.limits(),
        checker: solution.checker()?,
        interactor: None,
    };
    let tally = super::test::run_cases(&judge, &cases.list, |name, outcome| {
        if outcome.verdict != Verdict::Accepted {
            remark(report::case(name, outcome));
        }
        Ok(())
    })?;
    remark(&tally);
    Ok(tally.all_accepted())
}
