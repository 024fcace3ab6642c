//! Multipoint Evaluation
//!
//! - Source: <https://judge.yosupo.jp/problem/multipoint_evaluation>
//! - Family: num
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! One division, and then products alone, take the polynomial down a tree of the points.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (len, points) = (input.int("N", 1..=1 << 24)?, input.int("M", 1..=1 << 22)?);
    output.line(Poly::from(input.vec::<Mint>(len)?).evaluate_all(&input.vec(points)?));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
