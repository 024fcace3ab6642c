//! Inversions in ranges, by Mo's algorithm with its moves done offline too.
//!
//! When index 2 joins the front of the window 3..7, it adds the smaller values in 3..7: those in
//! ..7, less those in ..2. So every move asks how many values of a prefix are below some value. Go
//! through the prefixes once, and keep that count for every value: a new value then costs O(√len),
//! but each of the many moves is O(1).

use std::ops::Range;

use super::{Permuting, Sorting, mo_steps};
use crate::collections::{Fenwick, bounds};

/// Indices that enter or leave the window, and the prefix that they are to be counted in.
struct Moves {
    prefix: usize,
    indices: Range<usize>,
    sign: i64,
    step: usize,
}

/// The number of inversions in each of `ranges`. For q of them, it takes O(len (√len + √q) + q log q).
///
/// Panics if a range is backwards or past the end, or on a NaN.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(range_inversions(&[3, 1, 2, 1], &[0..4, 1..3]), [4, 0]);
/// ```
#[track_caller]
pub fn range_inversions<T: PartialOrd>(values: &[T], ranges: &[Range<usize>]) -> Vec<u64> {
    for range in ranges {
        bounds::span(range.clone(), bounds::compact(values.len()));
    }
    let (mut moves, mut gains, mut queries, mut window) =
        (Vec::new(), Vec::new(), Vec::new(), None);
    for (step, mo) in mo_steps(ranges).enumerate() {
        let (new, mut gain) = (&ranges[mo.query], 0);
        let old = window.replace(new.clone()).unwrap_or(new.start..new.start);
        let at_front =
            [(old.end, new.start..old.start, 1), (old.end.max(new.end), mo.pop_front, -1)];
        let at_back =
            [(old.start.min(new.start), mo.push_back, 1), (new.start, new.end..old.end, -1)];
        for (start, indices, sign) in &at_back {
            // At the back it is the greater values that count: all in the window, less the smaller.
            let sizes = (indices.start + indices.end) as i64 - 1 - 2 * *start as i64;
            gain += sign * sizes * indices.len() as i64 / 2;
        }
        let all = at_front.iter().chain(&at_back).filter(|entry| !entry.1.is_empty()).cloned();
        moves.extend(all.map(|(prefix, indices, sign)| Moves { prefix, indices, sign, step }));
        gains.push(gain);
        queries.push(mo.query);
    }
    // Ranks that break ties by place have the same inversions.
    count_smaller(&values.argsort().inverse_permutation(), moves, &mut gains);
    let (mut answers, mut inversions) = (vec![0; ranges.len()], 0);
    for (query, gain) in queries.into_iter().zip(gains) {
        inversions += gain;
        answers[query] = inversions as u64;
    }
    answers
}

/// Adds to each step, for each index that moves, the smaller values in its prefix less those before it.
fn count_smaller(ranks: &[usize], mut moves: Vec<Moves>, gains: &mut [i64]) {
    let (mut seen, mut smaller_before) = (Fenwick::zeros(ranks.len()), vec![0i64]);
    for (at, &rank) in ranks.iter().enumerate() {
        smaller_before.push(smaller_before[at] + seen.sum(..rank));
        seen.add(rank, 1);
    }
    // The count below a rank is that below its block, and that below it within the block.
    let bits = (usize::BITS - ranks.len().leading_zeros()) / 2;
    let (mut by_block, mut by_rank) =
        (vec![0u32; (ranks.len() >> bits) + 1], vec![0u32; ranks.len()]);
    let mut counted = 0;
    moves.sort_unstable_by_key(|moves| moves.prefix);
    for Moves { prefix, indices, sign, step } in moves {
        for &rank in &ranks[std::mem::replace(&mut counted, prefix)..prefix] {
            let next_block = (rank >> bits) + 1;
            by_block[next_block..].iter_mut().for_each(|count| *count += 1);
            by_rank[rank + 1..ranks.len().min(next_block << bits)]
                .iter_mut()
                .for_each(|count| *count += 1);
        }
        let own = smaller_before[indices.end] - smaller_before[indices.start];
        let in_prefix =
            ranks[indices].iter().map(|&rank| (by_block[rank >> bits] + by_rank[rank]) as i64);
        gains[step] += sign * (in_prefix.sum::<i64>() - own);
    }
}
