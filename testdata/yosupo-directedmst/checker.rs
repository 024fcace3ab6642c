//! Any lightest tree will do. The answer tells its weight.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let (nodes, count, root) = input.read()?;
    let arcs = input.vec::<(usize, usize, u64)>(count)?.into_iter();
    let weights: FastMap<_, _> = arcs.map(|(from, to, weight)| ((from, to), weight)).collect();
    let least: u64 = answer.read()?;
    require(output.read::<u64>()? == least, format!("expected a weight of {}", least))?;
    let parents = output.repeat(nodes, |output| output.int("a parent", 0..nodes))?;
    require(parents.get(root) == Some(&root), "the root must be its own parent")?;
    let (mut sets, chosen) =
        (DisjointSets::new(nodes), parents.into_iter().zip(0..).filter(|arc| arc.1 != root));
    require(
        chosen.clone().all(|(from, to)| sets.join(from, to)),
        "the parents go round in a cycle",
    )?;
    let total: Option<u64> = chosen.map(|arc| weights.get(&arc)).sum();
    require(total == Some(least), "those are no arcs of that weight")
}

fn main() {
    jury::check(check)
}
