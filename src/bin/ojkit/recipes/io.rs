use num_bigint::BigInt;

use super::layout::{counted, lines, numbers, row};
use super::{Draw, E18, Recipe};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe {
        name: "yosupo-many-aplusb",
        generate: |draw| {
            counted(draw.many(1_000_000, |draw| row([draw.value(0, E18), draw.value(0, E18)])))
        },
        worst: |draw| {
            counted(
                (0..1_000_000)
                    .map(|_| row([draw.uniform(E18 / 2, E18), draw.uniform(E18 / 2, E18)])),
            )
        },
        answer: |input| lines(numbers(input)[1..].chunks(2).map(|pair| pair[0] + pair[1])),
        checker: None,
    },
    Recipe {
        name: "yosupo-many-aplusb-128bit",
        generate: |draw| {
            counted(draw.many(500_000, |draw| {
                row([(); 2].map(|()| {
                    let (high, low) = (draw.value(0, E18 - 1), draw.value(0, 10 * E18 - 1));
                    wide(draw, high, low)
                }))
            }))
        },
        worst: |draw| {
            counted((0..draw.scaled(500_000)).map(|_| {
                row([(); 2].map(|()| {
                    let (high, low) =
                        (draw.uniform(E18 / 10, E18 - 1), draw.uniform(0, 10 * E18 - 1));
                    wide(draw, high, low)
                }))
            }))
        },
        answer: |input| {
            let terms: Vec<BigInt> = input
                .split_whitespace()
                .skip(1)
                .map(|word| word.parse().expect("an integer"))
                .collect();
            lines(terms.chunks(2).map(|pair| &pair[0] + &pair[1]))
        },
        checker: None,
    },
];

fn wide(draw: &mut Draw, high: u64, low: u64) -> i128 {
    (i128::from(high) * 10i128.pow(19) + i128::from(low)) * i128::from(draw.sign())
}
