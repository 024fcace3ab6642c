//! Any longest one will do. The answer tells how long that is.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let (len, longest) = (input.read()?, answer.read()?);
    let values: Vec<u64> = input.vec(len)?;
    require(output.read::<usize>()? == longest, format!("expected a length of {}", longest))?;
    let chain = output.repeat(longest, |output| output.int("an index", 0..len))?;
    let rises = |pair: &[usize]| pair[0] < pair[1] && values[pair[0]] < values[pair[1]];
    require(chain.windows(2).all(rises), "the indices and their values must rise")
}

fn main() {
    jury::check(check)
}
