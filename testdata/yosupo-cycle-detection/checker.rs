//! Any closed walk that repeats no arc will do. The answer tells whether there is one.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let (_, count): (usize, usize) = input.read()?;
    let arcs: Vec<(usize, usize)> = input.vec(count)?;
    if answer.read::<i64>()? == -1 {
        return require(output.read::<i64>()? == -1, "there is no cycle");
    }
    let len = output.int("L", 1..=count)?;
    let cycle = output.repeat(len, |output| output.int("an arc", 0..count))?;
    require(cycle.iter().collect::<FastSet<_>>().len() == len, "an arc is used twice")?;
    let follows = |at: usize| arcs[cycle[at]].1 == arcs[cycle[(at + 1) % len]].0;
    require((0..len).all(follows), "an arc does not start where the one before it ends")
}

fn main() {
    jury::check(check)
}
