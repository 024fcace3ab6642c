//! Dynamic Sequence Range Affine Range Sum
//!
//! - Source: <https://judge.yosupo.jp/problem/dynamic_sequence_range_affine_range_sum>
//! - Family: collections
//! - Limits: 10 s, 1024 MB
//! - Checker: tokens
//!
//! A rope has each of the five.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (len, queries) = (input.int("N", 0..=1 << 24)?, input.int("Q", 0u32..)?);
    let mut values = Rope::lazy(input.vec::<Mint>(len)?, Sum, RangeAffine);
    for _ in 0..queries {
        let (kind, len) = (input.int("t", 0u8..=4)?, values.len());
        let start = input.int("the index", 0..len + (kind == 0) as usize)?;
        match kind {
            0 => values.insert(start, input.read()?),
            1 => drop(values.remove(start)),
            2 => values.reverse(start..input.int("r", start..=len)?),
            3 => values.apply(start..input.int("r", start..=len)?, input.read()?),
            _ => output.line(values.fold(start..input.int("r", start..=len)?)),
        }
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
