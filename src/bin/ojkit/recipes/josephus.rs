use super::layout::{
    after_count, counted, counted_row, line, lines, numbers, row, single, until_zero,
};
use super::{Draw, E18, Recipe};
use ojkit::support::classic::josephus::{order_by_list, survivor_by_loop};

const E9: u64 = 1_000_000_000;

pub(super) const RECIPES: &[Recipe] = &[
    Recipe {
        name: "cses-2162",
        generate: |draw| line([draw.size(1, 200_000)]),
        worst: |_| line([200_000]),
        answer: |input| line(order(numbers(input)[0], 2)),
        checker: None,
    },
    Recipe {
        name: "cses-2163",
        generate: |draw| line([draw.size(1, 200_000), draw.value(0, E9)]),
        worst: |_| line([200_000, E9]),
        answer: |input| {
            let [people, skipped] = single(input);
            line(order(people, skipped + 1))
        },
        checker: None,
    },
    Recipe {
        name: "cses-2164",
        generate: |draw| {
            counted(draw.many(100_000, |draw| {
                let people = draw.value(1, E9);
                row([people, draw.uniform(1, people)])
            }))
        },
        worst: |draw| counted((0..100_000).map(|_| row([E9, draw.uniform(E9 / 2, E9)]))),
        answer: |input| {
            lines(after_count(input).into_iter().map(|[people, turn]| leaver(people, 2, turn)))
        },
        checker: None,
    },
    Recipe {
        name: "timus-1521",
        generate: |draw| step_within_circle(draw, 100_000, 100_000),
        worst: |_| line([100_000, 1]),
        answer: whole_order,
        checker: None,
    },
    Recipe {
        name: "luogu-p1996",
        generate: |draw| line([draw.size(1, 100), draw.value(1, 100)]),
        worst: |_| line([100, 100]),
        answer: whole_order,
        checker: None,
    },
    Recipe {
        name: "luogu-p8671",
        generate: |draw| line([draw.value(1, 9_999_999), draw.value(1, 9_999_999)]),
        worst: |_| line([9_999_999, 9_999_999]),
        answer: |input| line([survivor(single(input))]),
        checker: None,
    },
    Recipe {
        name: "codeforces-101955k",
        generate: |draw| {
            counted(draw.many(1000, |draw| {
                let people = draw.value(1, E18);
                // 1000 cases may each take a thousandth of the bound on the sum of min(m, k).
                match draw.uniform(0, 1) {
                    0 => row([people, draw.size(1, people.min(2000)), draw.value(1, E18)]),
                    _ => row([people, draw.uniform(1, people), draw.size(1, 2000)]),
                }
            }))
        },
        worst: |draw| counted((0..1000).map(|_| row([E18, E18, draw.uniform(1990, 2000)]))),
        answer: |input| {
            let cases = (1..).zip(after_count(input));
            lines(cases.map(|(case, [people, turn, step])| {
                format!("Case #{case}: {}", leaver(people, step, turn))
            }))
        },
        checker: None,
    },
    Recipe {
        name: "aoj-1275",
        generate: |draw| {
            lines(draw.many(99, |draw| {
                let stones = draw.size(2, 10_000);
                row([stones, draw.value(1, 10_000), draw.uniform(1, stones)])
            })) + "0 0 0\n"
        },
        worst: |draw| {
            lines((0..99).map(|_| row([10_000, draw.uniform(9_000, 10_000), 10_000]))) + "0 0 0\n"
        },
        answer: |input| {
            lines(
                until_zero(input)
                    .into_iter()
                    .map(|[stones, step, first]| last_after_first(stones, step, first)),
            )
        },
        checker: None,
    },
    Recipe {
        name: "kattis-toys",
        generate: |draw| step_within_circle(draw, 10_000_000, 1_000_000),
        worst: |_| line([10_000_000, 1_000_000]),
        answer: |input| line([survivor(single(input)) - 1]),
        checker: None,
    },
    Recipe {
        name: "kattis-musicalchairs",
        generate: |draw| {
            counted_row(
                [vec![draw.value(2, 1_000_000)], draw.many(9_999, |draw| draw.value(2, 1_000_000))]
                    .concat(),
            )
        },
        worst: |draw| counted_row((0..10_000).map(|_| draw.uniform(900_000, 1_000_000)).collect()),
        answer: |input| {
            let mut circle: std::collections::VecDeque<(u64, u64)> =
                (1..).zip(numbers(input).into_iter().skip(1)).collect();
            while circle.len() > 1 {
                circle.rotate_left((circle[0].1 as usize - 1) % circle.len());
                circle.pop_front();
            }
            line([circle[0].0])
        },
        checker: None,
    },
    Recipe {
        name: "kattis-eenymeeny",
        generate: |draw| rhyme_and_kids(draw.size(1, 20), draw.size(1, 100)),
        worst: |_| rhyme_and_kids(20, 100),
        answer: |input| {
            let text: Vec<&str> = input.lines().collect();
            let leavers = order(numbers(text[1])[0], text[0].split_whitespace().count() as u64);
            let team =
                |first| counted(leavers.iter().skip(first).step_by(2).map(|kid| text[kid + 1]));
            team(0) + &team(1)
        },
        checker: None,
    },
    // The statement does not bound the number of lines, here and in the next two; 100 is taken.
    Recipe {
        name: "spoj-anarc08h",
        generate: |draw| {
            lines(draw.many(100, |draw| row([draw.size(1, 999_999), draw.value(1, 999_999)])))
                + "0 0\n"
        },
        worst: |draw| {
            lines((0..100).map(|_| row([999_999, draw.uniform(990_000, 999_999)]))) + "0 0\n"
        },
        answer: |input| {
            lines(until_zero(input).into_iter().map(|game| row([game[0], game[1], survivor(game)])))
        },
        checker: None,
    },
    Recipe {
        name: "spoj-danger",
        generate: |draw| {
            lines(draw.many(100, |draw| format!("{:02}e{}", draw.value(1, 99), draw.value(0, 6))))
                + "00e0\n"
        },
        worst: |_| "99e6\n".repeat(100) + "00e0\n",
        answer: |input| {
            let sizes = input
                .split_whitespace()
                .map(|word| word.parse::<f64>().expect("a word like 42e3") as u64);
            lines(sizes.take_while(|&people| people > 0).map(|people| leaver(people, 2, people)))
        },
        checker: None,
    },
    Recipe {
        name: "spoj-pocri",
        generate: |draw| lines(draw.many(100, |draw| draw.size(13, 100))) + "0\n",
        worst: |_| lines((13..=100).rev().cycle().take(100)) + "0\n",
        answer: |input| {
            let least_step = |[regions]: [u64; 1]| {
                (1..=u64::MAX).find(|&step| last_after_first(regions, step, 1) == 13)
            };
            lines(until_zero(input).into_iter().filter_map(least_step))
        },
        checker: None,
    },
];

fn step_within_circle(draw: &mut Draw, most_people: u64, most_step: u64) -> String {
    let people = draw.size(1, most_people);
    line([people, draw.value(1, people.min(most_step))])
}

fn rhyme_and_kids(words: u64, kids: u64) -> String {
    let letter = |number: u64| char::from(b'a' + number as u8);
    line((0..words).map(|_| "eeny"))
        + &counted((0..kids).map(|kid| format!("K{}{}", letter(kid / 10), letter(kid % 10))))
}

fn order(people: u64, step: u64) -> Vec<usize> {
    order_by_list(people as usize, step, 1)
}

fn whole_order(input: &str) -> String {
    let [people, step] = single(input);
    line(order(people, step))
}

fn survivor([people, step]: [u64; 2]) -> u64 {
    survivor_by_loop(people, step, 1)
}

/// The survivor when person `first` leaves before any counting.
fn last_after_first(people: u64, step: u64, first: u64) -> u64 {
    let mut circle: Vec<u64> = (first + 1..=people).chain(1..first).collect();
    let mut at = 0;
    while circle.len() > 1 {
        at = (at + step as usize - 1) % circle.len();
        circle.remove(at);
    }
    circle[0]
}

/// Who leaves on `turn`, in a circle of any size, if the turn or the step is small.
fn leaver(people: u64, step: u64, turn: u64) -> u64 {
    if turn <= step {
        let sizes = people - turn + 1..=people;
        return sizes
            .fold(None, |seat, size| Some(seat.map_or(step - 1, |seat| seat + step) % size))
            .unwrap_or(0)
            + 1;
    }
    // Count on without starting over, and trace the leaver's number back a lap at a time.
    let (people, step) = (u128::from(people), u128::from(step));
    let mut number = u128::from(turn) * step;
    while number > people {
        number = number - people + (number - people - 1) / (step - 1);
    }
    number as u64
}
