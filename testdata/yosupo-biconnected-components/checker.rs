//! The blocks, and the nodes of each, may be in any order.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn blocks(file: &mut Input) -> io::Result<Vec<Vec<usize>>> {
    let count = file.read()?;
    Ok(file.repeat(count, |file| file.read().and_then(|len| Ok(file.vec(len)?.sorted())))?.sorted())
}

fn check(_input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    require(blocks(output)? == blocks(answer)?, "those are not the blocks")
}

fn main() {
    jury::check(check)
}
