//! Shrinking the record of a generator's choices.

use anyhow::Result;

use super::lower::lower;

/// Tries to drop runs of choices and to lower each one.
///
/// `attempt` replays a record and, if that is an improvement, gives the choices really made.
pub(super) fn pass(
    mut choices: Vec<u64>,
    attempt: &mut dyn FnMut(Vec<u64>) -> Result<Option<Vec<u64>>>,
) -> Result<()> {
    // Multiples of 60 drop whole queries, at any offset, if each takes up to six choices.
    for length in [960, 240, 60, 12, 6, 5, 4, 3, 2, 1] {
        let mut start = 1;
        while start + length <= choices.len() {
            match attempt([&choices[..start], &choices[start + length..]].concat())? {
                Some(better) => choices = better,
                None => start += if length > 6 { length } else { 1 },
            }
        }
    }
    for index in 0..choices.len() {
        let Some(&value) = choices.get(index) else { break };
        lower(0, value, |smaller| {
            let mut candidate = choices.clone();
            candidate[index] = smaller;
            Ok(attempt(candidate)?.map(|better| choices = better).is_some())
        })?;
    }
    Ok(())
}
