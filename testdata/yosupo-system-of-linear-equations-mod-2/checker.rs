//! Any solution and any basis will do. The answer tells whether there are any, and the basis's size.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn are_independent(mut rows: Vec<BitSet>) -> bool {
    while let Some(last) = rows.pop() {
        match last.first_one() {
            Some(pivot) => {
                rows.iter_mut().filter(|row| row.get(pivot)).for_each(|row| *row ^= &last)
            }
            None => return false,
        }
    }
    true
}

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let (height, width): (usize, usize) = input.read()?;
    let (rows, targets): (Vec<BitSet>, BitSet) = (input.vec(height)?, input.read()?);
    let size: i64 = answer.read()?;
    require(output.read::<i64>()? == size, format!("expected {}", size))?;
    if size == -1 {
        return Ok(());
    }
    let (solution, basis): (BitSet, Vec<BitSet>) = (output.read()?, output.vec(size as usize)?);
    require(
        basis.iter().chain([&solution]).all(|x| x.len() == width),
        format!("expected {} digits", width),
    )?;
    let image =
        |x: &BitSet| -> BitSet { rows.iter().map(|row| (row & x).count() % 2 == 1).collect() };
    require(image(&solution) == targets, "that is no solution")?;
    require(basis.iter().all(|x| !image(x).any()), "a vector of the basis is not in the kernel")?;
    require(are_independent(basis), "the vectors of the basis are not independent")
}

fn main() {
    jury::check(check)
}
