//! Any largest set will do. The answer tells its size.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let (nodes, count) = input.read()?;
    let most = answer.read()?;
    require(output.read::<usize>()? == most, format!("expected {} nodes", most))?;
    let chosen = output.repeat(most, |output| output.int("a node", 0usize..nodes))?;
    require(chosen.iter().collect::<FastSet<_>>().len() == most, "a node is there twice")?;
    for (a, b) in input.vec(count)? {
        require(
            !chosen.contains(&a) || !chosen.contains(&b),
            format!("{} and {} are neighbours", a, b),
        )?;
    }
    Ok(())
}

fn main() {
    jury::check(check)
}
