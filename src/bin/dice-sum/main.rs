//! The general dice solver. See `docs/dice.md`.

mod line;
mod method;
mod table;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueEnum, value_parser};
use ojkit::dice::{self, MAX_DEVIATION, MAX_MODULAR_WORK, Pool};
use ojkit::io::{self, Output};
use ojkit::num::{Natural, Precision, Rounding};
use ojkit::support::solver::{self, Query};

use self::method::{Counts, Method};

const DEFAULT_DIGITS: u8 = 4;
const MAX_DIGITS: i64 = 50;

/// Answers questions about sums of dice, one a line, from standard input.
///
/// A pool is `n` (six-sided dice), `n faces`, or one word of notation such as 3d6 or 2d6+d8+3.
/// Every printed digit is correctly rounded.
#[derive(Parser)]
#[command(
    name = "dice-sum",
    version,
    after_help = "\
Examples:
  echo 2d4 | dice-sum counts         prints 1 2 3 4 3 2 1
  echo 3 9 18 | dice-sum between     prints 20/27
  echo 2d6+3 | dice-sum table"
)]
struct Arguments {
    /// What to answer for each line
    #[arg(value_enum, default_value_t = Question::Probabilities)]
    question: Question,
    /// Decimals, 0 to 50; makes `between` a decimal [default: 4]
    #[arg(long, value_name = "D", value_parser = value_parser!(u8).range(..=MAX_DIGITS))]
    digits: Option<u8>,
    /// Which way an exact tie goes
    #[arg(long, value_enum, default_value_t = Ties::HalfUp)]
    round: Ties,
    /// Reduce `counts` modulo P, which is below 2^63
    #[arg(long = "mod", value_name = "P", value_parser = value_parser!(u64).range(1..1 << 63))]
    modulus: Option<u64>,
    /// How to work it out
    #[arg(long, value_enum, default_value_t = Method::Fast)]
    method: Method,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Question {
    /// `pool`: each sum's probability
    Probabilities,
    /// `pool`: each sum's exact number of ways
    Counts,
    /// `pool a b`: P(a <= sum <= b), in lowest terms
    Between,
    /// `pool`: a table with bars, for people
    Table,
}

#[derive(Clone, Copy, ValueEnum)]
enum Ties {
    HalfUp,
    HalfEven,
}

impl Arguments {
    fn precision(&self) -> Precision {
        let rounding = match self.round {
            Ties::HalfUp => Rounding::HalfUp,
            Ties::HalfEven => Rounding::HalfEven,
        };
        Precision { digits: self.digits.unwrap_or(DEFAULT_DIGITS).into(), rounding }
    }
}

fn main() {
    let arguments: Arguments = solver::arguments();
    if arguments.modulus.is_some() && arguments.question != Question::Counts {
        Arguments::command()
            .error(ErrorKind::ArgumentConflict, "--mod goes with `counts` only")
            .exit();
    }
    let format = match arguments.question {
        Question::Between => "a pool (n, n faces, or notation like 2d6+3), then a b",
        _ => "a pool (n, n faces, or notation like 2d6+3)",
    };
    let mut tables = 0;
    solver::run(format, |query, output| match arguments.question {
        Question::Probabilities => probabilities(&arguments, query, output),
        Question::Counts => counts(&arguments, query, output),
        Question::Between => between(&arguments, query, output),
        Question::Table => {
            let pool = line::pool(query)?;
            let counts = Counts::new(&pool, arguments.method, query)?;
            if tables > 0 {
                output.line("");
            }
            tables += 1;
            table::print(&pool, &counts, arguments.precision(), output);
            Ok(())
        }
    });
}

fn probabilities(arguments: &Arguments, query: &mut Query, output: &mut Output) -> io::Result {
    let (pool, precision) = (line::pool(query)?, arguments.precision());
    let mut print = |probability: &str| {
        output.append(|text| {
            text.extend_from_slice(probability.as_bytes());
            text.extend_from_slice(b"  ");
        });
    };
    if arguments.method == Method::Fast {
        dice::probabilities(&pool, precision, print).ok_or_else(|| too_large_to_round(query))?;
    } else {
        let counts = Counts::new(&pool, arguments.method, query)?;
        let total = dice::rolls(&pool);
        counts.iter().for_each(|ways| print(&precision.ratio(&ways, &total)));
    }
    output.line("");
    Ok(())
}

fn counts(arguments: &Arguments, query: &mut Query, output: &mut Output) -> io::Result {
    let pool = line::pool(query)?;
    let Some(modulus) = arguments.modulus else {
        output.list(Counts::new(&pool, arguments.method, query)?.iter());
        return Ok(());
    };
    if arguments.method == Method::Fast {
        if let Some(counts) = dice::counts_modulo_prime(&pool, modulus) {
            output.list(counts);
            return Ok(());
        } else if !dice::can_count(&pool) {
            let modular = format!(
                "a prime modulus above its sums, with sums * kinds of die <= {MAX_MODULAR_WORK}"
            );
            return Err(query.refuse(
                "pool",
                format!("{}, or {modular}", method::exact_limit()),
                "neither",
            ));
        }
    }
    output.list(
        Counts::new(&pool, arguments.method, query)?.iter().map(|ways| ways.remainder(modulus)),
    );
    Ok(())
}

fn between(arguments: &Arguments, query: &mut Query, output: &mut Output) -> io::Result {
    let (pool, sums) = line::pool_and_range(query)?;
    let precision = arguments.precision();
    let answer = if arguments.method == Method::Fast && arguments.digits.is_some() {
        dice::probability_between(&pool, sums, precision)
            .ok_or_else(|| too_large_to_round(query))?
    } else {
        let ways = Counts::new(&pool, arguments.method, query)?.between(sums);
        match arguments.digits {
            Some(_) => precision.ratio(&ways, &dice::rolls(&pool)),
            None => fraction(&pool, ways),
        }
    };
    output.line(answer);
    Ok(())
}

fn fraction(pool: &Pool, ways: Natural) -> String {
    match dice::lowest_terms(pool, ways) {
        (whole, one) if one == Natural::from(1) => whole.to_string(),
        (above, below) => format!("{above}/{below}"),
    }
}

fn too_large_to_round(query: &Query) -> io::Error {
    let bounded = format!("a standard deviation <= {MAX_DEVIATION} and at most about 20 digits");
    query.refuse("pool", format!("{}, or {bounded}", method::exact_limit()), "neither")
}
