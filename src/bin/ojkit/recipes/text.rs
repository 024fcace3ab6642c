use super::layout::line;
use super::{Draw, Recipe};

const MOST: u64 = 500_000;

pub(super) const RECIPES: &[Recipe] =
    &[
        Recipe {
            name: "yosupo-suffixarray",
            generate: word,
            worst: |draw| letters(draw, draw.scaled(MOST), 26) + "\n",
            answer: |input| {
                let word = input.trim();
                let mut starts: Vec<usize> = (0..word.len()).collect();
                starts.sort_by_key(|&start| &word[start..]);
                line(starts)
            },
            checker: None,
        },
        Recipe {
            name: "yosupo-zalgorithm",
            generate: word,
            worst: |draw| "a".repeat(draw.scaled(MOST) as usize) + "\n",
            answer: |input| {
                let word = input.trim().as_bytes();
                line((0..word.len()).map(|start| {
                    word.iter().zip(&word[start..]).take_while(|(a, b)| a == b).count()
                }))
            },
            checker: None,
        },
    ];

fn letters(draw: &mut Draw, len: u64, kinds: u64) -> String {
    (0..len).map(|_| char::from(b'a' + draw.uniform(0, kinds - 1) as u8)).collect()
}

/// A few syllables in any order, so that long parts repeat.
fn word(draw: &mut Draw) -> String {
    let kinds = draw.size(1, 26);
    let syllables = draw.many(4, |draw| {
        let len = draw.size(1, 5);
        letters(draw, len, kinds)
    });
    let syllable =
        |draw: &mut Draw| &*syllables[draw.uniform(0, syllables.len() as u64 - 1) as usize];
    draw.many(MOST / 5, syllable).concat() + "\n"
}
