use num_bigint::BigUint;

use super::layout::{after_count, counted, counted_row, line, lines, numbers, row, single};
use super::{E18, NTT_PRIME, Recipe};
use ojkit::support::classic::dice::counts_by_loop;

pub(super) const RECIPES: &[Recipe] = &[
    Recipe {
        name: "cses-1725",
        generate: |draw| {
            let count = draw.size(1, 100);
            let low = draw.uniform(1, 6 * count);
            line([count, low, draw.uniform(low, 6 * count)])
        },
        worst: |_| line([100, 1, 600]),
        answer: |input| {
            let [count, low, high] = single(input);
            let dice = vec![6; count as usize];
            let (scaled, all) = (
                ways(&dice, |sum| (low..=high).contains(&sum)) * 1_000_000u32,
                ways(&dice, |_| true),
            );
            let (floor, twice_rest) = (&scaled / &all, &scaled % &all * 2u32);
            let millionths =
                &floor + u32::from(twice_rest > all || (twice_rest == all && floor.bit(0)));
            format!("{}.{:06}\n", &millionths / 1_000_000u32, &millionths % 1_000_000u32)
        },
        checker: None,
    },
    Recipe {
        name: "cses-1633",
        generate: |draw| line([draw.value(1, 1_000_000)]),
        worst: |_| line([1_000_000]),
        answer: throws,
        checker: None,
    },
    Recipe {
        name: "cses-1096",
        generate: |draw| line([draw.value(1, E18)]),
        worst: |_| line([E18]),
        answer: throws,
        checker: None,
    },
    Recipe {
        name: "atcoder-abc248c",
        generate: |draw| {
            let (count, faces) = (draw.size(1, 50), draw.size(1, 50));
            line([count, faces, draw.uniform(count, count * faces)])
        },
        worst: |_| line([50, 50, 2500]),
        answer: |input| {
            let [count, faces, most] = single(input);
            line([ways(&vec![faces; count as usize], |sum| sum <= most) % NTT_PRIME])
        },
        checker: None,
    },
    Recipe {
        name: "spoj-ae2a",
        generate: |draw| {
            counted(draw.many(20, |draw| {
                let count = draw.size(1, 1_000_000);
                row([count, draw.uniform(1, (7 * count).min(1_000_000))])
            }))
        },
        worst: |_| counted(vec!["545 3270"; 20]),
        answer: |input| {
            let percent = |[count, wanted]: [u64; 2]| {
                ways(&vec![6; count as usize], |sum| sum == wanted) * 100u32
                    / BigUint::from(6u32).pow(count as u32)
            };
            lines(after_count(input).into_iter().map(percent))
        },
        checker: None,
    },
    Recipe {
        name: "kattis-dicecup",
        generate: |draw| line([draw.size(4, 20), draw.size(4, 20)]),
        worst: |_| line([4, 20]),
        answer: |input| {
            let sums = sums_and_ways(&numbers(input));
            lines(
                sums.iter()
                    .filter(|(_, ways)| sums.iter().all(|other| other.1 <= *ways))
                    .map(|(sum, _)| sum),
            )
        },
        checker: None,
    },
    Recipe {
        name: "kattis-monopol",
        generate: |draw| {
            let chosen = draw.uniform(1, (1 << 11) - 1);
            counted_row((2..=12).filter(|sum| chosen >> (sum - 2) & 1 == 1).collect())
        },
        worst: |_| counted_row((2..=12).collect()),
        answer: |input| {
            let hotels = numbers(input).split_off(1);
            let hits = (0..36).filter(|roll| hotels.contains(&(roll / 6 + roll % 6 + 2))).count();
            format!("{:.9}\n", hits as f64 / 36.0)
        },
        checker: None,
    },
    Recipe {
        name: "kattis-dnddice",
        generate: |draw| {
            let sure = draw.uniform(0, 4);
            line([0, 1, 2, 3, 4].map(|kind| draw.size(u64::from(kind == sure), 10)))
        },
        worst: |_| line([10; 5]),
        answer: |input| {
            let mut sums = sums_and_ways(&role_playing_dice(&numbers(input)));
            sums.sort_by(|a, b| b.1.cmp(&a.1));
            line(sums.iter().map(|(sum, _)| sum))
        },
        checker: Some(check_likeliest_first),
    },
    Recipe {
        name: "kattis-diceresults",
        generate: |draw| {
            // Slow answers take the square of the total, so a size stands for about its root.
            let total = draw.size(1, 50_000) * 4;
            let most_faces = draw.size(1, total);
            let within = |spent: &mut u64, faces: u64| {
                *spent += faces;
                (*spent <= total).then_some(faces)
            };
            counted_row(
                draw.many(200_000, |draw| draw.uniform(1, most_faces))
                    .into_iter()
                    .scan(0, within)
                    .collect(),
            )
        },
        worst: |_| counted_row((2..=631).collect()),
        answer: |input| {
            let dice = numbers(input).split_off(1);
            lines(vec![0; dice.len() - 1])
                + &lines(sums_and_ways(&dice).into_iter().map(|(_, ways)| ways % NTT_PRIME))
        },
        checker: None,
    },
];

fn sums_and_ways(dice: &[u64]) -> Vec<(u64, BigUint)> {
    let faces: Vec<usize> = dice.iter().map(|&faces| faces as usize).collect();
    (dice.len() as u64..).zip(counts_by_loop(&faces)).collect()
}

fn ways(dice: &[u64], wanted: impl Fn(u64) -> bool) -> BigUint {
    sums_and_ways(dice).into_iter().filter(|&(sum, _)| wanted(sum)).map(|(_, ways)| ways).sum()
}

fn role_playing_dice(counts: &[u64]) -> Vec<u64> {
    counts
        .iter()
        .zip([4, 6, 8, 12, 20])
        .flat_map(|(&count, faces)| vec![faces; count as usize])
        .collect()
}

/// Every sum once, and none before a likelier one.
fn check_likeliest_first(input: &str, output: &str) -> Result<(), String> {
    let counts: Vec<u64> = input
        .split_whitespace()
        .map_while(|word| word.parse().ok().filter(|&count| count <= 100))
        .collect();
    if counts.len() < 5 {
        return Err("the input is not five counts of up to 100 dice".to_string());
    }
    let mut unseen = sums_and_ways(&role_playing_dice(&counts));
    for (position, word) in (1..).zip(output.split_whitespace()) {
        let index = unseen.iter().position(|(sum, _)| sum.to_string() == word);
        let shown: String = word.chars().take(30).collect();
        let (sum, ways) = unseen
            .remove(index.ok_or(format!("token {position}: {shown:?} is impossible or repeated"))?);
        if let Some((likelier, _)) = unseen.iter().find(|other| other.1 > ways) {
            return Err(format!(
                "token {position}: {sum} comes before {likelier}, which is likelier"
            ));
        }
    }
    unseen.first().map_or(Ok(()), |(sum, _)| Err(format!("the sum {sum} is missing")))
}

/// By raising the recurrence's 6 by 6 matrix to the n-th power.
fn throws(input: &str) -> String {
    type Matrix = [[u64; 6]; 6];
    let matrix = |entry: &dyn Fn(usize, usize) -> u64| -> Matrix {
        std::array::from_fn(|i| std::array::from_fn(|j| entry(i, j)))
    };
    let product = |a: Matrix, b: Matrix| {
        matrix(&|i, j| (0..6).map(|k| a[i][k] * b[k][j]).sum::<u64>() % 1_000_000_007)
    };
    let (step, total) = (matrix(&|i, j| u64::from(i == 0 || i == j + 1)), numbers(input)[0]);
    let mut power = matrix(&|i, j| u64::from(i == j));
    for bit in (0..64).rev() {
        power = product(power, power);
        if total >> bit & 1 == 1 {
            power = product(power, step);
        }
    }
    line([power[0][0]])
}
