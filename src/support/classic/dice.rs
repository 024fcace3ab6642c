//! Counting rolls, two ways. Entry t of a result counts the rolls that are t above the least sum.
//!
//! One d3 gives 1 1 1. A second one shifts that row by 0, 1 or 2, and the three shifts add up to
//! 1 2 3 2 1. Counts pass 32 bits at 14 six-sided dice and 64 bits at 27, so they must be big.

use std::ops::AddAssign;

/// Splits off one die and tries each of its faces, so it visits every roll.
///
/// Takes O(the product of `faces`).
pub fn counts_by_recursion(faces: &[usize]) -> Vec<u64> {
    fn roll(faces: &[usize], above_least: usize, counts: &mut [u64]) {
        match faces.split_first() {
            None => counts[above_least] += 1,
            Some((&die, others)) => {
                (0..die).for_each(|face| roll(others, above_least + face, counts))
            }
        }
    }
    let mut counts = vec![0; 1 + faces.iter().map(|die| die - 1).sum::<usize>()];
    roll(faces, 0, &mut counts);
    counts
}

/// Adds one die at a time, keeping two rows, in any type of big integer.
///
/// Takes O(sums * the total of `faces`) additions.
pub fn counts_by_loop<Count>(faces: &[usize]) -> Vec<Count>
where
    Count: Clone + From<u64> + for<'a> AddAssign<&'a Count>,
{
    let mut row = vec![Count::from(1)];
    for &die in faces {
        let mut next = vec![Count::from(0); row.len() + die - 1];
        for (sum, ways) in row.iter().enumerate() {
            for face in 0..die {
                next[sum + face] += ways;
            }
        }
        row = next;
    }
    row
}
