//! Point Set Range Composite
//!
//! - Source: <https://judge.yosupo.jp/problem/point_set_range_composite>
//! - Family: collections
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! Maps of the form ax + b compose to one of that form, though not in either order alike.

use ojkit::prelude::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (len, queries) = (input.int("N", 1..=1 << 24)?, input.int("Q", 0u32..)?);
    let identity = (Mint::new(1), Mint::new(0));
    let mut maps = SegmentTree::new(input.vec(len)?, identity, |(a, b), (c, d)| (a * c, b * c + d));
    for _ in 0..queries {
        let (kind, at) = (input.int("t", 0u8..=1)?, input.int("p or l", 0..len)?);
        if kind == 0 {
            maps.set(at, input.read()?);
        } else {
            let (a, b) = maps.fold(at..input.int("r", at..=len)?);
            output.line(a * input.read::<Mint>()? + b);
        }
    }
    Ok(())
}

fn main() {
    io::run(solve)
}
