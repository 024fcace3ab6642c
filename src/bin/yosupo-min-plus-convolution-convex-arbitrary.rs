//! Min Plus Convolution (Convex and Arbitrary)
//!
//! - Source: <https://judge.yosupo.jp/problem/min_plus_convolution_convex_arbitrary>
//! - Family: num
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! As the first list is convex, the best index into the second never falls.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (n, m) = (input.int("N", 1..=1 << 24)?, input.int("M", 1..=1 << 24)?);
    let number = |input: &mut Input| input.int("a number", 0u32..1 << 31);
    let convex = input.repeat(n, number)?;
    if convex.windows(3).any(|three| 2 * three[1] > three[0] + three[2]) {
        return Err(input.fault("a", "a convex list", "another"));
    }
    output.line(min_plus_convolution(&convex, &input.repeat(m, number)?));
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
