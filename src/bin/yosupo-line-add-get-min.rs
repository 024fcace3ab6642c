//! Line Add Get Min
//!
//! - Source: <https://judge.yosupo.jp/problem/line_add_get_min>
//! - Family: collections
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! A Li Chao tree grows as it is used, so it can be over every x.

use ojkit::contest::*;

const FAR: i64 = 1 << 30;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (count, queries) = (input.int("N", 0u32..)?, input.int("Q", 0u32..)?);
    let mut lines = LiChaoTree::new(-FAR..=FAR, Min);
    for _ in 0..count {
        lines.add_line(input.int("a", -FAR..=FAR)?, input.int("b", -FAR * FAR..=FAR * FAR)?);
    }
    for _ in 0..queries {
        match input.int("t", 0u8..=1)? {
            0 => {
                lines.add_line(input.int("a", -FAR..=FAR)?, input.int("b", -FAR * FAR..=FAR * FAR)?)
            }
            _ => output.line(lines.best(input.int("p", -FAR..=FAR)?)),
        }
    }
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
