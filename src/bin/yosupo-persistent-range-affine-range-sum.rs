//! Persistent Range Affine Range Sum
//!
//! - Source: <https://judge.yosupo.jp/problem/persistent_range_affine_range_sum>
//! - Family: collections
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! Each query has a version, and -1 is the first.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (len, queries) = (input.int("N", 1..=1 << 24)?, input.int("Q", 0..=1 << 24)?);
    let mut sums = PersistentSegmentTree::lazy(input.vec::<Mint>(len)?, Sum, RangeAffine);
    let mut versions = vec![Version::FIRST];
    for number in 0i32..queries {
        let version =
            |input: &mut Input| input.int("k", -1..number).map(|k| versions[(k + 1) as usize]);
        let (kind, old) = (input.int("t", 0u8..=2)?, version(input)?);
        let source = if kind == 1 { version(input)? } else { old };
        let start = input.int("l", 0..len)?;
        let range = start..input.int("r", start..=len)?;
        versions.push(match kind {
            0 => sums.apply(old, range, input.read()?),
            1 => sums.copy(old, range, source),
            _ => {
                output.line(sums.fold(old, range));
                old
            }
        });
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
