use std::collections::{BTreeMap, BTreeSet};

use super::layout::{counted, line, lines, numbers, row, table, with_queries};
use super::{Draw, E9, E18, NTT_PRIME, Recipe};

const MOST: u64 = 500_000;

pub(super) const RECIPES: &[Recipe] = &[
    Recipe {
        name: "yosupo-unionfind",
        generate: joins,
        worst: |draw| joins(draw.at_most()),
        answer: joins_by_relabelling,
        checker: None,
    },
    Recipe {
        name: "yosupo-static-range-sum",
        generate: static_ranges,
        worst: |draw| static_ranges(draw.at_most()),
        answer: |input| fold_each_range(input, |values| values.iter().sum()),
        checker: None,
    },
    Recipe {
        name: "yosupo-staticrmq",
        generate: static_ranges,
        worst: |draw| static_ranges(draw.at_most()),
        answer: |input| {
            fold_each_range(input, |values| values.iter().copied().fold(u64::MAX, u64::min))
        },
        checker: None,
    },
    Recipe {
        name: "yosupo-point-add-range-sum",
        generate: additions,
        worst: |draw| additions(draw.at_most()),
        answer: additions_by_loop,
        checker: None,
    },
    Recipe {
        name: "yosupo-point-set-range-composite",
        generate: maps,
        worst: |draw| maps(draw.at_most()),
        answer: maps_by_loop,
        checker: None,
    },
    Recipe {
        name: "yosupo-range-affine-range-sum",
        generate: affine_changes,
        worst: |draw| affine_changes(draw.at_most()),
        answer: affine_changes_by_loop,
        checker: None,
    },
    Recipe {
        name: "yosupo-associative-array",
        generate: lookups,
        worst: |draw| {
            // Keys that differ only in their high bits defeat a hash that ignores those.
            let updates =
                (1..draw.scaled(2 * MOST)).map(|at| row([0, at << 36, draw.uniform(0, E18)]));
            counted(updates.chain([row([1, 1u64 << 36])]))
        },
        answer: lookups_by_tree,
        checker: None,
    },
    Recipe {
        name: "yosupo-ordered-set",
        generate: set_queries,
        worst: |draw| set_queries(draw.at_most()),
        answer: set_queries_by_walking,
        checker: None,
    },
];

/// A list of numbers up to `most`, and queries about it.
fn list_and_queries(
    draw: &mut Draw,
    most: u64,
    query: impl Fn(&mut Draw, u64) -> String,
) -> String {
    let len = draw.size(1, MOST);
    let values = line((0..len).map(|_| draw.value(0, most)));
    with_queries(len, values, draw.many(MOST, |draw| query(draw, len)))
}

fn joins(draw: &mut Draw) -> String {
    let len = draw.size(1, 200_000);
    let query = |draw: &mut Draw| row([1, len - 1, len - 1].map(|most| draw.uniform(0, most)));
    with_queries(len, String::new(), draw.many(200_000, query))
}

fn joins_by_relabelling(input: &str) -> String {
    let numbers = numbers(input);
    let (mut labels, mut answers): (Vec<u64>, _) = ((0..numbers[0]).collect(), Vec::new());
    for &[kind, u, v] in numbers[2..].as_chunks().0 {
        let (old, new) = (labels[u as usize], labels[v as usize]);
        match kind {
            0 => labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new),
            _ => answers.push(u8::from(old == new)),
        }
    }
    lines(answers)
}

fn static_ranges(draw: &mut Draw) -> String {
    list_and_queries(draw, E9, |draw, len| row(draw.range(len)))
}

fn fold_each_range(input: &str, fold: fn(&[u64]) -> u64) -> String {
    let rows = table(input);
    lines(rows[2..].iter().map(|range| fold(&rows[1][range[0] as usize..range[1] as usize])))
}

fn additions(draw: &mut Draw) -> String {
    list_and_queries(draw, E9, |draw, len| match draw.uniform(0, 1) {
        0 => row([0, draw.uniform(0, len - 1), draw.value(0, E9)]),
        _ => format!("1 {}", row(draw.range(len))),
    })
}

fn additions_by_loop(input: &str) -> String {
    let rows = table(input);
    let (mut values, mut sums) = (rows[1].clone(), Vec::<u64>::new());
    for query in &rows[2..] {
        match query[0] {
            0 => values[query[1] as usize] += query[2],
            _ => sums.push(values[query[1] as usize..query[2] as usize].iter().sum()),
        }
    }
    lines(sums)
}

fn affine_map(draw: &mut Draw) -> String {
    row([draw.value(1, NTT_PRIME - 1), draw.value(0, NTT_PRIME - 1)])
}

fn maps(draw: &mut Draw) -> String {
    let len = draw.size(1, MOST);
    let maps = lines((0..len).map(|_| affine_map(draw)));
    let query = |draw: &mut Draw| match draw.uniform(0, 1) {
        0 => format!("0 {} {}", draw.uniform(0, len - 1), affine_map(draw)),
        _ => format!("1 {} {}", row(draw.range(len)), draw.value(0, NTT_PRIME - 1)),
    };
    with_queries(len, maps, draw.many(MOST, query))
}

fn maps_by_loop(input: &str) -> String {
    let (mut rows, mut answers) = (table(input), Vec::new());
    let queries = rows.split_off(1 + rows[0][0] as usize);
    let maps = &mut rows[1..];
    for query in queries {
        if query[0] == 0 {
            maps[query[1] as usize] = query[2..].to_vec();
        } else {
            let chosen = maps[query[1] as usize..query[2] as usize].iter();
            answers.push(chosen.fold(query[3], |x, map| (map[0] * x + map[1]) % NTT_PRIME));
        }
    }
    lines(answers)
}

fn affine_changes(draw: &mut Draw) -> String {
    list_and_queries(draw, NTT_PRIME - 1, |draw, len| match draw.uniform(0, 1) {
        0 => format!("0 {} {}", row(draw.range(len)), affine_map(draw)),
        _ => format!("1 {}", row(draw.range(len))),
    })
}

fn affine_changes_by_loop(input: &str) -> String {
    let rows = table(input);
    let (mut values, mut sums) = (rows[1].clone(), Vec::new());
    for query in &rows[2..] {
        let chosen = &mut values[query[1] as usize..query[2] as usize];
        match query[0] {
            0 => chosen.iter_mut().for_each(|x| *x = (query[3] * *x + query[4]) % NTT_PRIME),
            _ => sums.push(chosen.iter().sum::<u64>() % NTT_PRIME),
        }
    }
    lines(sums)
}

fn lookups(draw: &mut Draw) -> String {
    let keys = draw.many(MOST, |draw| draw.value(0, E18));
    counted(draw.many(2 * MOST, |draw| {
        let key = keys[draw.uniform(0, keys.len() as u64 - 1) as usize];
        if draw.uniform(0, 1) == 0 { row([0, key, draw.value(0, E18)]) } else { row([1, key]) }
    }))
}

fn lookups_by_tree(input: &str) -> String {
    let (mut map, mut answers) = (BTreeMap::new(), Vec::new());
    for query in &table(input)[1..] {
        let value = map.entry(query[1]).or_insert(0);
        if query[0] == 0 { *value = query[2] } else { answers.push(*value) }
    }
    lines(answers)
}

fn set_queries(draw: &mut Draw) -> String {
    let (len, mut key) = (draw.size(0, MOST), 0);
    let most_gap = draw.value(1, E9 / (len + 1));
    let keys = line((0..len).map(|_| {
        key += draw.uniform(1, most_gap);
        key - 1
    }));
    let query = |draw: &mut Draw| match draw.uniform(0, 5) {
        2 => row([2, draw.uniform(1, len + 3)]),
        kind => row([kind, draw.uniform(0, key + most_gap)]),
    };
    with_queries(len, keys, draw.many(MOST, query))
}

fn set_queries_by_walking(input: &str) -> String {
    let numbers: Vec<i64> = numbers(input).into_iter().map(|number| number as i64).collect();
    let (keys, queries) = numbers[2..].split_at(numbers[0] as usize);
    let (mut set, mut answers) = (BTreeSet::from_iter(keys.iter().copied()), Vec::new());
    for &[kind, x] in queries.as_chunks().0 {
        match kind {
            0 => drop(set.insert(x)),
            1 => drop(set.remove(&x)),
            2 => answers.push(*set.iter().nth(x as usize - 1).unwrap_or(&-1)),
            3 => answers.push(set.range(..=x).count() as i64),
            4 => answers.push(*set.range(..=x).next_back().unwrap_or(&-1)),
            _ => answers.push(*set.range(x..).next().unwrap_or(&-1)),
        }
    }
    lines(answers)
}
