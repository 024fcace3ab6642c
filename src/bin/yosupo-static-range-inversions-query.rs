//! Static Range Inversions Query
//!
//! - Source: <https://judge.yosupo.jp/problem/static_range_inversions_query>
//! - Family: lists
//! - Limits: 5 s, 1024 MB
//! - Checker: tokens
//!
//! In Mo's order, a value at the front of the window is in an inversion with each smaller one, and
//! at the back with each greater. Ranks that break ties by place keep those the same.

use ojkit::contest::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let (len, count) = (input.int("N", 1..=1 << 24)?, input.int("Q", 0..=1 << 24)?);
    let ranks = input.vec::<u32>(len)?.argsort().inverse_permutation();
    let ranges = input.repeat(count, |input| {
        let start = input.int("l", 0..len)?;
        Ok(start..input.int("r", start..=len)?)
    })?;
    let (mut window, mut size, mut inversions) = (Fenwick::<i32>::zeros(len), 0, 0);
    let mut answers = vec![0; count];
    for step in mo_steps(&ranges) {
        let mut shift = |at: usize, sign: i32, is_front: bool| {
            window.add(ranks[at], sign);
            let (smaller, others) = (window.sum(..ranks[at]), size + sign.min(0));
            inversions += (sign * if is_front { smaller } else { others - smaller }) as i64;
            size += sign;
        };
        step.push_front.for_each(|at| shift(at, 1, true));
        step.push_back.for_each(|at| shift(at, 1, false));
        step.pop_front.for_each(|at| shift(at, -1, true));
        step.pop_back.for_each(|at| shift(at, -1, false));
        answers[step.query] = inversions;
    }
    output.lines(answers);
    Ok(())
}

fn main() {
    io::run_fast(solve)
}
