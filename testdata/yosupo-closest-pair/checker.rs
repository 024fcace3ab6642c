//! Any two points that are as near as the answer's will do.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    for case in 1..=input.read::<usize>()? {
        let count = input.read()?;
        let points: Vec<Point> = input.vec(count)?;
        let distance = |file: &mut Input| {
            let (a, b) = (file.int("i", 0..count)?, file.int("j", 0..count)?);
            require(a != b, "a point is no pair with itself")
                .map(|()| (points[a] - points[b]).dot(points[a] - points[b]))
        };
        require(
            distance(output)? == distance(answer)?,
            format_args!("case {}: that is not the least distance", case),
        )?;
    }
    Ok(())
}

fn main() {
    jury::check(check)
}
