//! Either root will do. The answer tells whether there is one.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    for case in 1..=input.read::<usize>()? {
        let (square, prime): (i64, i64) = input.read()?;
        let (root, has_one) = (output.int("X", -1..prime)?, answer.read::<i64>()? != -1);
        require(
            if has_one { root != -1 && root * root % prime == square } else { root == -1 },
            format_args!("case {}: {} is wrong", case, root),
        )?;
    }
    Ok(())
}

fn main() {
    jury::check(check)
}
