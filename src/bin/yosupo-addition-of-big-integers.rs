//! Addition of Big Integers
//!
//! - Source: <https://judge.yosupo.jp/problem/addition_of_big_integers>
//! - Family: num
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! Limbs are decimal, so reading and printing need no change of base.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (a, b): (BigInt, BigInt) = input.read()?;
    output.line(a + b);
    Ok(())
}

fn main() {
    io::run(io::each_case(solve))
}
