//! Deque Operate All Composite
//!
//! - Source: <https://judge.yosupo.jp/problem/deque_operate_all_composite>
//! - Family: collections
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! Linear functions compose as the `Affine` monoid.

use ojkit::contest::*;

type Mint = Mod998244353;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let mut functions: FoldDeque<(Mint, Mint), _> = FoldDeque::new(Affine);
    for _ in 0..input.int("Q", 0u32..)? {
        match input.int("t", 0u8..=4)? {
            0 => functions.push_front(input.read()?),
            1 => functions.push_back(input.read()?),
            2 => drop(functions.pop_front()),
            3 => drop(functions.pop_back()),
            _ => {
                let (a, b) = functions.fold();
                output.line(a * input.read::<Mint>()? + b);
            }
        }
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
