use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::rules::Rules;
use super::tally::{Tally, run_cases};
use super::watch::watch;
use crate::judge::{self, Cases, Files, Interrupted, Judge, Verdict, visible};
use crate::package::Package;
use crate::programs::{Builder, TooLarge};
use crate::report::{self, Shown};
use crate::submission::Purpose;
use crate::workspace::{Kit, Language, Solution, Wanted};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A solution's name, or a source file in Rust, C++, C or Python
    #[arg(value_name = "PROBLEM_OR_FILE")]
    target: Option<PathBuf>,
    /// Test every solution of this project, or else of the kit
    #[arg(long, conflicts_with_all = ["target", "cases", "exe", "interactor", "case", "package", "watch"])]
    all: bool,
    /// A folder of inputs and answers, searched to any depth [default: testdata/<name>]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Run only this case, and show its standard error
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// Talk to this program or source file, called with `input output [answer]`; exit 0 accepts
    #[arg(long, value_name = "COMMAND")]
    interactor: Option<String>,
    /// Take the cases, limits and validators of an ICPC (Kattis) problem package
    #[arg(long, value_name = "DIR", conflicts_with_all = ["cases", "interactor", "checker"])]
    package: Option<PathBuf>,
    /// Test again on every save, until Ctrl-C
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    rules: Rules,
}

pub(crate) fn run(kit: &Kit, arguments: &Arguments) -> Result<bool> {
    judge::stop_on_signals()?;
    let builder = Builder::new(kit);
    let find = || arguments.target.as_ref().map(|target| Solution::find(kit, target)).transpose();
    if arguments.all {
        test_all(&builder, arguments)
    } else if arguments.watch {
        let solution = find()?;
        builder.read.borrow_mut().extend(solution.as_ref().map(|solution| solution.path.clone()));
        let folder = arguments.package.as_ref().or(arguments.cases.as_ref()).cloned();
        let folder = folder.or(solution.map(|solution| solution.cases_folder()));
        watch(&builder.read, folder.as_deref(), || test_one(&builder, arguments, find()?.as_ref()))
    } else {
        test_one(&builder, arguments, find()?.as_ref())
    }
}

fn test_one(builder: &Builder, arguments: &Arguments, solution: Option<&Solution>) -> Result<bool> {
    let is_debug = arguments.rules.mode.debug;
    let tally = test(builder, arguments, solution, |shown| {
        report::say(shown.text("", is_debug || arguments.case.is_some()))
    })?;
    let is_rust = solution.is_some_and(|solution| solution.language == Language::Rust);
    if tally.has(Verdict::WrongAnswer) && is_rust && !is_debug && arguments.rules.exe.is_none() {
        report::say("if a number may have overflowed, --debug will show where")?;
    }
    report::say(&tally)?;
    Ok(tally.all_accepted())
}

/// One that cannot be judged does not stop the rest.
fn test_all(builder: &Builder, arguments: &Arguments) -> Result<bool> {
    let kit = builder.kit;
    let solutions: Vec<_> = match kit.project {
        Some(_) => kit.own_sources().iter().map(|path| Solution::from_file(kit, path)).collect(),
        None => kit.problems()?.iter().map(|name| Solution::from_kit(kit, name)).collect(),
    };
    let (mut accepted, mut tested, mut unjudged) = (0, 0, 0);
    for solution in solutions {
        match solution.and_then(|solution| test_briefly(builder, arguments, &solution)) {
            Ok(None) => continue,
            Ok(Some(is_accepted)) => accepted += usize::from(is_accepted),
            Err(error) if error.is::<Interrupted>() || report::is_closed_pipe(&error) => {
                return Err(error);
            }
            Err(error) => {
                report::error(&error);
                unjudged += usize::from(!error.is::<TooLarge>());
            }
        }
        tested += 1;
    }
    ensure!(tested > 0, "no solution has cases yet; `ojkit new NAME` starts one");
    report::say(format_args!("{accepted} of {tested} problems accepted"))?;
    ensure!(unjudged == 0, "{unjudged} could not be judged");
    Ok(accepted == tested)
}

/// Whether it is accepted. A project's file that has no cases, such as a generator, is only named.
fn test_briefly(
    builder: &Builder,
    arguments: &Arguments,
    solution: &Solution,
) -> Result<Option<bool>> {
    let (kit, name) = (builder.kit, &solution.name);
    let label = match solution.language {
        Language::Rust => visible(name.as_bytes()),
        _ => judge::visible_path(solution.path.file_name().unwrap_or_default()),
    };
    if kit.project.is_some() && !solution.cases_folder().exists() && !kit.problems()?.contains(name)
    {
        return report::say(format_args!("{label:21} no cases")).map(|()| None);
    }
    let tally = test(builder, arguments, Some(solution), |shown| match shown.outcome.verdict {
        Verdict::Accepted => Ok(()),
        _ => report::say(shown.text(&format!("{name}/"), false)),
    })?;
    report::say(format_args!("{label:21} {tally}"))?;
    Ok(Some(tally.all_accepted()))
}

fn test(
    builder: &Builder,
    arguments: &Arguments,
    solution: Option<&Solution>,
    show: impl Fn(Shown) -> Result<()>,
) -> Result<Tally> {
    let rules = &arguments.rules;
    if let Some(folder) = &arguments.package {
        let package = Package::open(folder)?;
        let judge = judge_of_package(builder, rules, solution, &package)?;
        return run_cases(&judge, &chosen(package.cases, arguments)?, show);
    }
    let is_interactive = solution.is_some_and(|solution| solution.header.interactive);
    ensure!(
        !is_interactive || arguments.interactor.is_some(),
        "this problem is interactive; give --interactor"
    );
    let jury = rules.jury(builder, solution, arguments.interactor.as_deref())?;
    let (need_answers, unpacked) = (jury.needs_answers(), tempfile::tempdir()?);
    let (cases, folder) = match (&arguments.cases, solution) {
        (Some(folder), _) => (Cases::find(folder, need_answers)?, folder.clone()),
        (None, Some(solution)) => {
            let wanted = Wanted { need_answers, for_other_program: rules.exe.is_some() };
            (solution.cases(builder.kit, wanted, unpacked.path())?, solution.cases_folder())
        }
        (None, None) => {
            bail!("name a problem or a source file, give --exe with --cases, or give --all")
        }
    };
    if cases.list.is_empty() {
        let stray =
            cases.strays.first().map(|path| format!(", and {} pairs with nothing", path.display()));
        bail!(
            "there are no cases in {}{}; a case is name.in with name.out, which `ojkit add` makes",
            folder.display(),
            stray.unwrap_or_default()
        );
    }
    let cases = chosen(cases, arguments)?;
    run_cases(&rules.judge(builder, solution, jury, Purpose::Test)?, &cases, show)
}

fn judge_of_package(
    builder: &Builder,
    rules: &Rules,
    solution: Option<&Solution>,
    package: &Package,
) -> Result<Judge> {
    let judge = rules.judge(builder, solution, package.jury(builder)?, Purpose::Test)?;
    if let Some(most) = package.code_limit() {
        report::remark(format_args!(
            "the package takes {most} bytes of code at most, which is not checked"
        ));
    }
    let known = rules.time_limit.or(solution.and_then(|solution| solution.header.time));
    Ok(Judge {
        limits: rules.limits(package.limits(builder, known)?),
        least_stack: None,
        files: Files::default(),
        ..judge
    })
}

/// Those that `--case` names: in full, or else by the last words of the name or by the input's path.
fn chosen(mut cases: Cases, arguments: &Arguments) -> Result<Cases> {
    let Some(wanted) = &arguments.case else { return Ok(cases) };
    let names: Vec<_> = cases.list.iter().map(|case| case.name.clone()).collect();
    let file = Path::new(wanted).canonicalize().ok();
    cases.list.retain(|case| match names.contains(wanted) {
        true => case.name == *wanted,
        false => {
            case.name
                .strip_suffix(wanted)
                .is_some_and(|start| !start.ends_with(char::is_alphanumeric))
                || case.input.ends_with(wanted)
                || (file.is_some() && case.input.canonicalize().ok() == file)
        }
    });
    let some = judge::excerpt(names.join("\n").as_bytes(), 20).replace('\n', ", ");
    ensure!(!cases.list.is_empty(), "there is no case {wanted:?}, only {some}");
    Ok(cases)
}
