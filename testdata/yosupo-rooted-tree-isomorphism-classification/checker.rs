//! The classes may be numbered in any way, so each of the answer's must have one of the output's.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let (nodes, count) = (input.read()?, answer.read()?);
    require(output.read::<usize>()? == count, format!("expected {} classes", count))?;
    let classes = output.repeat(nodes, |output| output.int("a class", 0..count))?;
    let pairs: FastSet<(&usize, usize)> = classes.iter().zip(answer.vec(nodes)?).collect();
    require(pairs.len() == count, "trees of one shape are in different classes")?;
    require(
        classes.iter().collect::<FastSet<_>>().len() == count,
        "a class has trees of two shapes",
    )
}

fn main() {
    jury::check(check)
}
