//! Any heaviest path will do. The answer tells its weight.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let (nodes, heaviest): (usize, u64) = (input.read()?, answer.read()?);
    let edges: Vec<(usize, usize, u64)> = input.vec(nodes - 1)?;
    let mut unused: FastMap<_, _> =
        edges.iter().map(|&(a, b, weight)| ((a.min(b), a.max(b)), weight)).collect();
    require(output.read::<u64>()? == heaviest, format!("expected a weight of {}", heaviest))?;
    let len = output.int("Y", 1..=nodes)?;
    let path = output.repeat(len, |output| output.int("a node", 0..nodes))?;
    let weights =
        path.windows(2).map(|step| unused.remove(&(step[0].min(step[1]), step[0].max(step[1]))));
    require(weights.sum::<Option<u64>>() == Some(heaviest), "that is no path of that weight")
}

fn main() {
    jury::check(check)
}
