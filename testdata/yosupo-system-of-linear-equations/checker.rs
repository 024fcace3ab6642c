//! Any solution and any basis will do. The answer tells whether there are any, and the basis's size.

use ojkit::contest::*;
use ojkit::jury::{self, require};

type Row = Vec<Mod998244353>;

fn are_independent(mut rows: Vec<Row>) -> bool {
    while let Some(last) = rows.pop() {
        let pivot = match last.iter().position(|&entry| entry != 0) {
            Some(pivot) => pivot,
            None => return false,
        };
        for row in &mut rows {
            let factor = row[pivot] / last[pivot];
            row.iter_mut().zip(&last).for_each(|(own, other)| *own -= other * factor);
        }
    }
    true
}

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let (height, width) = input.read()?;
    let (rows, targets): (Vec<Row>, Row) = (input.matrix(height, width)?, input.vec(height)?);
    let size: i64 = answer.read()?;
    require(output.read::<i64>()? == size, format!("expected {}", size))?;
    if size == -1 {
        return Ok(());
    }
    let vector = |output: &mut Input| {
        output.repeat(width, |output| output.int("an entry", 0..998_244_353).map(Mod::new))
    };
    let image = |x: &Row| -> Row {
        rows.iter().map(|row| row.iter().zip(x).map(|(a, b)| a * b).sum()).collect()
    };
    require(image(&vector(output)?) == targets, "that is no solution")?;
    let basis = output.repeat(size as usize, vector)?;
    require(
        basis.iter().flat_map(image).all(|sum| sum == 0),
        "a vector of the basis is not in the kernel",
    )?;
    require(are_independent(basis), "the vectors of the basis are not independent")
}

fn main() {
    jury::check(check)
}
