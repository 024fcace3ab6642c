//! Any largest matching will do. The answer tells its size.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let (_, count): (usize, usize) = input.read()?;
    let edges: FastSet<(usize, usize)> = input.vec(count)?.into_iter().collect();
    let (most, mut matched) = (answer.read()?, FastSet::default());
    require(output.read::<usize>()? == most, format!("expected {} edges", most))?;
    for (a, b) in output.vec(most)? {
        require(
            edges.contains(&(a, b)) || edges.contains(&(b, a)),
            format!("{} {} is no edge", a, b),
        )?;
        require(
            matched.insert(a) && matched.insert(b),
            format!("{} or {} is matched twice", a, b),
        )?;
    }
    Ok(())
}

fn main() {
    jury::check(check)
}
