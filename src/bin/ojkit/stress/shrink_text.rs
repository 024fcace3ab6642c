//! Shrinking an input whose format is not known.
//!
//! A number that equals the count of the lines after it, or of the words on a later line, is taken
//! to be that count and is kept true. Other numbers are lowered, but not from 1 to 0.

use std::collections::BTreeSet;

use anyhow::Result;

use super::lower::lower;

#[derive(Clone)]
struct Text(Vec<Vec<String>>);

type Accepts<'a> = &'a mut dyn FnMut(Vec<u8>) -> Result<bool>;

pub(super) fn pass(input: &[u8], accepts: Accepts) -> Result<()> {
    let Ok(input) = str::from_utf8(input) else { return Ok(()) };
    let mut text = Text(
        input.lines().map(|line| line.split_whitespace().map(String::from).collect()).collect(),
    );
    let mut improve = |text: &mut Text, candidate: Text| -> Result<bool> {
        let accepted = accepts(
            candidate.0.iter().map(|words| words.join(" ") + "\n").collect::<String>().into_bytes(),
        )?;
        Ok(accepted.then(|| *text = candidate).is_some())
    };

    let count = text.count_of_lines();
    let first = usize::from(count.is_some());
    drop_runs(text.0.len() - first, |run| {
        let mut candidate = text.clone();
        candidate.0.drain(first + run.start..first + run.end);
        if let Some(word) = count {
            candidate.0[0][word] = (candidate.0.len() - 1).to_string();
        }
        improve(&mut text, candidate)
    })?;

    let mut counts: BTreeSet<(usize, usize)> = count.map(|word| (0, word)).into_iter().collect();
    for line in 0..text.0.len() {
        let Some(count) = text.count_of_words(line, &counts) else { continue };
        counts.insert(count);
        drop_runs(text.0[line].len(), |run| {
            let mut candidate = text.clone();
            candidate.0[line].drain(run);
            candidate.0[count.0][count.1] = candidate.0[line].len().to_string();
            improve(&mut text, candidate)
        })?;
    }

    let places: Vec<_> = text.places().filter(|place| !counts.contains(place)).collect();
    for (line, word) in places {
        let Ok(value) = text.0[line][word].parse() else { continue };
        lower(1, value, |smaller| {
            let mut candidate = text.clone();
            candidate.0[line][word] = smaller.to_string();
            improve(&mut text, candidate)
        })?;
    }
    Ok(())
}

/// Offers `remove` ever shorter runs out of `length` items, always leaving one.
fn drop_runs(
    mut length: usize,
    mut remove: impl FnMut(std::ops::Range<usize>) -> Result<bool>,
) -> Result<()> {
    let mut size = length / 2;
    while size > 0 {
        let mut start = 0;
        while start + size <= length && size < length {
            if remove(start..start + size)? { length -= size } else { start += size }
        }
        size /= 2;
    }
    Ok(())
}

impl Text {
    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0
            .iter()
            .enumerate()
            .flat_map(|(line, words)| (0..words.len()).map(move |word| (line, word)))
    }

    /// The word of the first line that counts the other lines.
    fn count_of_lines(&self) -> Option<usize> {
        self.0.first()?.iter().position(|word| *word == (self.0.len() - 1).to_string())
    }

    /// The word, on the line before `line`, that counts its words and nothing else.
    fn count_of_words(
        &self,
        line: usize,
        taken: &BTreeSet<(usize, usize)>,
    ) -> Option<(usize, usize)> {
        let above = line.checked_sub(1)?;
        let word = self.0[above].iter().position(|word| *word == self.0[line].len().to_string())?;
        Some((above, word)).filter(|place| !taken.contains(place))
    }
}
