//! The general egg-drop solver. See `docs/eggs.md`.

use clap::{Parser, ValueEnum};
use ojkit::eggs::{self, DropsTable, MAX_DIGITS, Strategy};
use ojkit::io::{self, Output};
use ojkit::support::classic::eggs as classic;
use ojkit::support::solver::{self, Queries, Query};

const PLAN_MAX_DROPS: u64 = 10_000_000;
/// For the question `table`, and for the method.
const TABLE_MAX_FLOORS: u64 = 10_000;
const TABLE_MAX_EGGS: u64 = 64;
const TREE_MAX_FLOORS: u64 = 1000;

/// Answers egg-drop queries: one on the command line, or one a line from standard input.
///
/// An egg breaks from some floor upward, or from no floor at all. If the top floor is known to
/// break an egg, ask for one floor fewer.
#[derive(Parser)]
#[command(
    name = "egg-drop",
    version,
    after_help = "\
Examples:
  egg-drop 2 100                 prints 14
  egg-drop tree 2 10
  echo 3 100 | egg-drop plan     prints 37 66 88 100"
)]
struct Arguments {
    /// What to answer for each line
    #[arg(value_enum, default_value_t = Question::Drops, allow_negative_numbers = true)]
    question: Question,
    #[command(flatten)]
    queries: Queries,
    /// How to work it out
    #[arg(long, value_enum, default_value_t = Method::Fast)]
    method: Method,
}

#[derive(Clone, Copy, ValueEnum)]
enum Question {
    /// `eggs floors`: the fewest drops in the worst case
    Drops,
    /// `eggs drops`: the most floors that can be settled
    Floors,
    /// `floors drops`: the fewest eggs
    Eggs,
    /// `eggs floors`: where to drop the first egg while it survives
    Plan,
    /// `eggs floors`, then `broke` or `survived` after each drop
    Play,
    /// `eggs floors`: the drops for each number of eggs and floors up to those
    Table,
    /// `eggs floors`: the whole strategy for a small building, drawn
    Tree,
}

#[derive(Clone, Copy, ValueEnum)]
enum Method {
    /// The fastest known
    Fast,
    /// Every first drop for every height; drops only
    Table,
}

fn main() {
    let Arguments { question, queries, method } = solver::arguments();
    match (method, question) {
        (Method::Table, Question::Drops) => queries.run("eggs floors", drops_by_table),
        (Method::Table, _) => solver::refuse_question(method, "`drops`"),
        (Method::Fast, Question::Drops) => queries.run("eggs floors", drops),
        (Method::Fast, Question::Floors) => queries.run("eggs drops", floors),
        (Method::Fast, Question::Eggs) => queries.run("floors drops", fewest_eggs),
        (Method::Fast, Question::Plan) => queries.run("eggs floors", plan),
        (Method::Fast, Question::Play) => {
            queries.run("eggs floors, then broke or survived after each drop", play)
        }
        (Method::Fast, Question::Table) => queries.run("eggs floors", solver::spaced(table)),
        (Method::Fast, Question::Tree) => queries.run("eggs floors", solver::spaced(tree)),
    }
}

fn read(query: &mut Query, first: &'static str, second: &'static str) -> io::Result<(u64, u64)> {
    let fields = (query.int(first, 0..=u64::MAX)?, query.int(second, 0..=u64::MAX)?);
    query.end()?;
    Ok(fields)
}

fn print(answer: Option<u64>, output: &mut Output) {
    match answer {
        Some(number) => output.line(number),
        None => output.line("impossible"),
    }
}

/// Answers a batch of lines if one is waiting, and otherwise one line.
fn drops(query: &mut Query, output: &mut Output) -> io::Result {
    if !query.answer_pairs(output, |eggs, floors| DropsTable::shared().fewest_drops(eggs, floors)) {
        let (eggs, floors) = read(query, "eggs", "floors")?;
        print(eggs::fewest_drops(eggs, floors), output);
    }
    Ok(())
}

fn drops_by_table(query: &mut Query, output: &mut Output) -> io::Result {
    let (eggs, floors) = read(query, "eggs", "floors")?;
    if floors > TABLE_MAX_FLOORS {
        return Err(query.refuse(
            "floors",
            format!("at most {TABLE_MAX_FLOORS}, the limit for this method"),
            floors,
        ));
    }
    print(classic::drops_by_table(eggs, floors as usize)[floors as usize], output);
    Ok(())
}

fn floors(query: &mut Query, output: &mut Output) -> io::Result {
    let (eggs, drops) = read(query, "eggs", "drops")?;
    let floors = eggs::most_floors(eggs, drops).ok_or_else(|| {
        query.refuse(
            "eggs and drops",
            format!("an answer within the limit of {MAX_DIGITS} digits"),
            "a longer one",
        )
    })?;
    output.line(floors);
    Ok(())
}

fn fewest_eggs(query: &mut Query, output: &mut Output) -> io::Result {
    let (floors, drops) = read(query, "floors", "drops")?;
    print(eggs::fewest_eggs(floors, drops), output);
    Ok(())
}

fn plan(query: &mut Query, output: &mut Output) -> io::Result {
    let (eggs, floors) = read(query, "eggs", "floors")?;
    match Strategy::new(eggs, floors) {
        Some(strategy) if strategy.budget() > PLAN_MAX_DROPS => {
            let expected = format!("a plan within the limit of {PLAN_MAX_DROPS} drops");
            return Err(query.refuse("floors", expected, format!("one of {}", strategy.budget())));
        }
        Some(strategy) => output.list(strategy.plan()),
        None => print(None, output),
    }
    Ok(())
}

fn play(query: &mut Query, output: &mut Output) -> io::Result {
    let (eggs, floors) = read(query, "eggs", "floors")?;
    let Some(mut strategy) = Strategy::new(eggs, floors) else {
        print(None, output);
        return Ok(());
    };
    while let Some(floor) = strategy.next_floor() {
        output.line(("drop", floor));
        query.next_line()?;
        let reply = query.word("reply")?;
        let broke = reply.eq_ignore_ascii_case("broke");
        if !broke && !reply.eq_ignore_ascii_case("survived") {
            return Err(query.unexpected("reply", "broke or survived", &reply));
        }
        query.end()?;
        strategy.record(broke);
    }
    match strategy.highest_safe() {
        safe if safe == floors => output.line("never breaks"),
        safe => output.line(("breaks at", safe + 1)),
    }
    Ok(())
}

fn table(query: &mut Query) -> io::Result<String> {
    let (eggs, floors) = (query.int("eggs", 1..=u64::MAX)?, query.int("floors", 1..=u64::MAX)?);
    query.end()?;
    if eggs > TABLE_MAX_EGGS || floors > TABLE_MAX_FLOORS {
        let expected = format!(
            "a table within the limit of {TABLE_MAX_EGGS} eggs and {TABLE_MAX_FLOORS} floors"
        );
        return Err(query.refuse("eggs and floors", expected, format!("{eggs} and {floors}")));
    }
    Ok(eggs::table(eggs, floors))
}

fn tree(query: &mut Query) -> io::Result<String> {
    let (eggs, floors) = read(query, "eggs", "floors")?;
    if floors > TREE_MAX_FLOORS {
        let expected =
            format!("a building within the limit of {TREE_MAX_FLOORS} floors for a tree");
        return Err(query.refuse("floors", expected, floors));
    }
    Ok(eggs::tree(eggs, floors).unwrap_or_else(|| "impossible".into()))
}
