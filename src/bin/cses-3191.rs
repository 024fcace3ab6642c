//! Maximum Xor Subset
//!
//! - Source: <https://cses.fi/problemset/task/3191>
//! - Family: bits
//! - Limits: 1 s, 512 MB
//! - Checker: tokens
//!
//! The xors of the subsets are the span of a xor basis.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let len = input.int("n", 0..=1 << 24)?;
    output.line(input.vec::<u64>(len)?.iter().collect::<XorBasis>().max_xor(0));
    Ok(())
}

fn main() {
    io::run(solve)
}
