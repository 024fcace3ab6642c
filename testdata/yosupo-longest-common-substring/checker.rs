//! Any longest one will do. The answer tells its length.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let (first, second) = (input.bytes()?, input.bytes()?);
    let ([start, end], [a, b, c, d]): ([usize; 2], [usize; 4]) = (answer.read()?, output.read()?);
    let part = first.get(a..b).filter(|part| part.len() == end - start);
    require(part.is_some(), format!("expected a range of {} letters", end - start))?;
    require(part == second.get(c..d), "the two substrings differ")
}

fn main() {
    jury::check(check)
}
