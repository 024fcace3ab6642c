use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::layout::{after_count, counted, lines, row, until_zero};
use super::{Draw, E18, Recipe};
use ojkit::support::classic::eggs::drops_by_table;

pub(super) const RECIPES: &[Recipe] = &[
    Recipe {
        name: "timus-1223",
        generate: |draw| eagle_queries(draw, 1000),
        worst: |draw| lines((0..1000).map(|_| row([9, draw.uniform(512, 1000)]))) + "0 0\n",
        answer: eagle_answers,
        checker: None,
    },
    Recipe {
        name: "timus-1597",
        generate: |draw| eagle_queries(draw, E18),
        worst: |draw| {
            lines((0..1000).map(|_| row([draw.uniform(30, 59), draw.uniform(E18 / 3 * 2, E18)])))
                + "0 0\n"
        },
        answer: eagle_answers,
        checker: None,
    },
    Recipe {
        name: "kattis-powereggs",
        generate: |draw| {
            counted(
                draw.many(10_000, |draw| row([draw.value(1, 2_000_000_007), draw.value(1, 32)])),
            )
        },
        worst: |draw| counted((0..10_000).map(|_| row([2_000_000_007, draw.uniform(16, 30)]))),
        answer: |input| {
            let verdict =
                |drops: u64| if drops <= 32 { drops.to_string() } else { "Impossible".to_string() };
            lines(after_count(input).into_iter().map(|[floors, eggs]| verdict(drops(eggs, floors))))
        },
        checker: None,
    },
    Recipe {
        name: "kattis-batteries",
        generate: |draw| lines(draw.many(200, |draw| draw.value(1, 4711))) + "0\n",
        worst: |_| lines([4711; 200]) + "0\n",
        answer: |input| lines(until_zero(input).into_iter().map(|[levels]| drops(2, levels - 1))),
        checker: None,
    },
    Recipe {
        name: "kattis-mailbox",
        generate: |draw| counted(draw.many(100, |draw| row([draw.size(1, 10), draw.size(1, 100)]))),
        worst: |_| counted((1..=100).map(|crackers| row([10, crackers]))),
        answer: |input| {
            let mut known = FxHashMap::default();
            lines(
                after_count(input)
                    .into_iter()
                    .map(|[boxes, crackers]| cost(boxes, 1, crackers, &mut known)),
            )
        },
        checker: None,
    },
    Recipe {
        name: "spoj-pruball",
        generate: |draw| numbered(draw.many(1000, |draw| [draw.value(1, 50), draw.value(1, 1000)])),
        worst: |_| numbered(vec![[9, 1000]; 1000]),
        answer: |input| {
            lines(
                after_count(input)
                    .into_iter()
                    .map(|[id, eggs, floors]| row([id, drops(eggs, floors)])),
            )
        },
        checker: None,
    },
];

fn eagle_queries(draw: &mut Draw, most: u64) -> String {
    let query = |draw: &mut Draw| {
        // Plenty of eggs is the dull case, so it is the rare one.
        let most_eggs = if draw.uniform(0, 7) == 7 { most } else { 64 };
        row([draw.value(1, most_eggs), draw.value(1, most)])
    };
    lines(draw.many(1000, query)) + "0 0\n"
}

fn eagle_answers(input: &str) -> String {
    lines(until_zero(input).into_iter().map(|[eggs, floors]| drops(eggs, floors)))
}

fn numbered(queries: Vec<[u64; 2]>) -> String {
    counted((1..).zip(queries).map(|(id, [eggs, floors])| row([id, eggs, floors])))
}

/// By the table while that is quick, and then by bisecting a sum of big binomials.
fn drops(eggs: u64, floors: u64) -> u64 {
    if floors <= 100 {
        return drops_by_table(eggs, floors as usize)[floors as usize].expect("there is an egg");
    }
    let settles = |drops: u64| {
        let (mut ways, mut reach) = (BigUint::from(1u32), BigUint::ZERO);
        (1..=eggs.min(drops)).any(|broken| {
            ways = &ways * (drops - broken + 1) / broken;
            reach += &ways;
            reach >= floors.into()
        })
    };
    let (mut too_few, mut enough) = (0, floors);
    while enough - too_few > 1 {
        let middle = too_few.midpoint(enough);
        *(if settles(middle) { &mut enough } else { &mut too_few }) = middle;
    }
    enough
}

/// The least worst-case cost of settling the loads `low..=high`.
fn cost(boxes: u64, low: u64, high: u64, known: &mut FxHashMap<[u64; 3], u64>) -> u64 {
    if boxes == 1 || low > high {
        return (low..=high).sum();
    } else if let Some(&cost) = known.get(&[boxes, low, high]) {
        return cost;
    }
    let from =
        |load| load + cost(boxes - 1, low, load - 1, known).max(cost(boxes, load + 1, high, known));
    let least = (low..=high).map(from).min().unwrap_or(0);
    known.insert([boxes, low, high], least);
    least
}
