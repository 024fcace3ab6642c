//! Any lightest tree will do. The answer tells its weight.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let (count, least): (usize, i64) = (input.read()?, answer.read()?);
    let points: Vec<Point> = input.vec(count)?;
    require(output.read::<i64>()? == least, format!("expected a weight of {}", least))?;
    let (mut sets, mut total) = (DisjointSets::new(count), 0);
    for _ in 1..count {
        let (a, b) = (output.int("u", 0..count)?, output.int("v", 0..count)?);
        require(sets.join(a, b), format_args!("{} {} closes a cycle", a, b))?;
        total += (points[a].x - points[b].x).abs() + (points[a].y - points[b].y).abs();
    }
    require(total == least, format!("the edges weigh {}", total))
}

fn main() {
    jury::check(check)
}
