//! Any cheapest permutation will do. The answer tells its cost.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let (side, least): (usize, i64) = (input.read()?, answer.read()?);
    let costs: Vec<Vec<i64>> = input.matrix(side, side)?;
    require(output.read::<i64>()? == least, format!("expected a cost of {}", least))?;
    let columns: Vec<usize> = output.vec(side)?;
    require(columns.sorted().into_iter().eq(0..side), "that is no permutation")?;
    let total: i64 = costs.iter().zip(columns).map(|(row, column)| row[column]).sum();
    require(total == least, format!("it costs {}", total))
}

fn main() {
    jury::check(check)
}
