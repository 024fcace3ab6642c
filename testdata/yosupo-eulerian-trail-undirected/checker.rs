//! Any Euler trail will do. The answer tells whether there is one.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    for case in 1..=input.read::<usize>()? {
        let (nodes, count) = input.read()?;
        let (edges, verdict) = (input.vec::<(usize, usize)>(count)?, answer.word("")?);
        require(output.word("")? == verdict, format_args!("case {}: expected {}", case, verdict))?;
        if verdict == "Yes" {
            answer.vec::<usize>(2 * count + 1)?;
            let trail = output.repeat(count + 1, |output| output.int("a node", 0..nodes))?;
            let numbers: Vec<usize> = output.vec(count)?;
            require(
                numbers.sorted().into_iter().eq(0..count),
                format_args!("case {}: each edge must be used once", case),
            )?;
            let joins = |(step, &at): (&[usize], &usize)| {
                [(step[0], step[1]), (step[1], step[0])].contains(&edges[at])
            };
            require(
                trail.windows(2).zip(&numbers).all(joins),
                format_args!("case {}: an edge does not join its nodes", case),
            )?;
        }
    }
    Ok(())
}

fn main() {
    jury::check(check)
}
