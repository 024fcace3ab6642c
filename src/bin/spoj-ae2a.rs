//! Dice
//!
//! - Source: <https://www.spoj.com/problems/AE2A/>
//! - Family: dice
//! - Limits: 1 s, 1536 MB
//! - Checker: tokens
//!
//! A whole percentage, rounded down. Few dice are counted exactly, and many never reach 1%.

use ojkit::dice::{self, Pool};
use ojkit::io::{self, Input, Output};
use ojkit::num::{Precision, Rounding};

/// With one more die even the likeliest sum is under 1%, and a further die only averages.
const MOST_DICE_THAT_MATTER: u64 = 545;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let hundredths = Precision { digits: 2, rounding: Rounding::Down };
    for _ in 0..input.int("t", 0u64..)? {
        let count = input.int("n", ..)?;
        let sum = input.int("k", 0..)?;
        if count > MOST_DICE_THAT_MATTER {
            output.line(0);
            continue;
        }
        let pool = Pool::new(&[(count, 6)]);
        let chance = hundredths.ratio(&dice::ways_between(&pool, sum..=sum), &dice::rolls(&pool));
        output.line(chance.replace('.', "").parse::<u32>().expect("a decimal's digits"));
    }
    Ok(())
}

fn main() {
    io::run(solve)
}
