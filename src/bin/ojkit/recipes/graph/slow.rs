//! Slow answers to the graph problems.

use std::collections::BTreeSet;

use super::checkers::clauses;
use super::plain::{self, lists, search, way_back};
use crate::recipes::layout::{counted, line, lines, row, table};
use crate::recipes::words::Words;

fn indices(input: &str) -> Vec<Vec<usize>> {
    table(input).iter().map(|row| row.iter().map(|&number| number as usize).collect()).collect()
}

fn ends(rows: &[Vec<usize>]) -> Vec<(usize, usize)> {
    rows.iter().map(|row| (row[0], row[1])).collect()
}

/// By Bellman and Ford's method: each node's distance, and the arc that it came by.
fn cheapest(
    nodes: usize,
    arcs: &[(usize, usize, i64)],
    source: usize,
) -> Vec<Option<(i64, usize)>> {
    let (mut best, mut has_changed) = (vec![None; nodes], true);
    best[source] = Some((0, 0));
    while std::mem::take(&mut has_changed) {
        for (index, &(from, to, cost)) in arcs.iter().enumerate() {
            let Some((distance, _)) = best[from] else { continue };
            if best[to].is_none_or(|(known, _)| distance + cost < known) {
                (best[to], has_changed) = (Some((distance + cost, index)), true);
            }
        }
    }
    best
}

/// The distance, and the arcs from `target` back.
fn cheapest_path(
    nodes: usize,
    arcs: &[(usize, usize, i64)],
    source: usize,
    target: usize,
) -> Option<(i64, Vec<usize>)> {
    let (best, mut path, mut node) = (cheapest(nodes, arcs, source), Vec::new(), target);
    while node != source {
        path.push(best[node]?.1);
        node = arcs[best[node]?.1].0;
    }
    Some((best[target]?.0, path))
}

pub(super) fn shortest_path(input: &str) -> String {
    let rows = indices(input);
    let arcs: Vec<_> = rows[1..].iter().map(|arc| (arc[0], arc[1], arc[2] as i64)).collect();
    let Some((length, path)) = cheapest_path(rows[0][0], &arcs, rows[0][2], rows[0][3]) else {
        return line([-1]);
    };
    line([length, path.len() as i64])
        + &lines(path.iter().rev().map(|&arc| row([arcs[arc].0, arcs[arc].1])))
}

pub(super) fn components(input: &str) -> String {
    let rows = indices(input);
    let groups =
        lists(rows[0][0], plain::components(rows[0][0], &ends(&rows[1..])).into_iter().zip(0..));
    counted(
        groups
            .iter()
            .filter(|group| !group.is_empty())
            .map(|group| format!("{} {}", group.len(), row(group))),
    )
}

pub(super) fn two_sat(input: &str) -> String {
    let (variables, clauses) = clauses(&mut Words::of(input, "").0).expect("the input is legal");
    let Some(values) = plain::satisfy(variables, &clauses) else {
        return line(["s UNSATISFIABLE"]);
    };
    format!(
        "s SATISFIABLE\nv {} 0\n",
        row((1..).zip(values).map(|(at, value)| if value { at } else { -at }))
    )
}

pub(super) fn spanning_tree(input: &str) -> String {
    let rows = indices(input);
    let edges: Vec<_> = rows[1..].iter().map(|edge| (edge[0], edge[1], edge[2] as u64)).collect();
    let tree = plain::lightest_tree(rows[0][0], &edges);
    line([tree.iter().map(|&edge| edges[edge].2).sum::<u64>()]) + &line(tree)
}

pub(super) fn matching(input: &str) -> String {
    let rows = indices(input);
    let (left, edges, mut pairs) = (rows[0][0], ends(&rows[1..]), BTreeSet::new());
    while let Some(path) = plain::augmenting_path((left, rows[0][1]), &edges, &pairs) {
        let flipped =
            path.windows(2).map(|step| (step[0].min(step[1]), step[0].max(step[1]) - left));
        pairs = &pairs ^ &flipped.collect();
    }
    counted(pairs.into_iter().map(|(a, b)| row([a, b])))
}

pub(super) fn ancestors(input: &str) -> String {
    let rows = indices(input);
    let meeting = |(mut a, mut b): (usize, usize)| {
        while a != b {
            (a, b) = (a.min(b), rows[1][a.max(b) - 1]);
        }
        a
    };
    lines(ends(&rows[2..]).into_iter().map(meeting))
}

pub(super) fn path_sums(input: &str) -> String {
    let rows = indices(input);
    let (edges, queries) = rows[2..].split_at(rows[0][0] - 1);
    let tree = lists(rows[0][0], ends(edges).into_iter().flat_map(|(a, b)| [(a, b), (b, a)]));
    let (mut values, mut sums) = (table(input).swap_remove(1), Vec::<u64>::new());
    for query in queries {
        match query[0] {
            0 => values[query[1]] += query[2] as u64,
            _ => sums.push(
                way_back(&search(&tree, [query[1]]), query[2])
                    .iter()
                    .map(|&node| values[node])
                    .sum(),
            ),
        }
    }
    lines(sums)
}

/// By Edmonds and Karp's method, on a matrix.
pub(super) fn max_flow(input: &str) -> String {
    let rows = indices(input);
    let (last, mut total) = (rows[0][0], 0);
    let mut room = vec![vec![0u64; last + 1]; last + 1];
    rows[1..].iter().for_each(|arc| room[arc[0]][arc[1]] += arc[2] as u64);
    loop {
        let open = ends(&rows[1..])
            .into_iter()
            .flat_map(|(a, b)| [(a, b), (b, a)])
            .filter(|&(a, b)| room[a][b] > 0);
        let path = way_back(&search(&lists(last + 1, open), [1]), last);
        let Some(amount) = path.windows(2).map(|step| room[step[1]][step[0]]).min() else {
            return line([total]);
        };
        for step in path.windows(2) {
            room[step[1]][step[0]] -= amount;
            room[step[0]][step[1]] += amount;
        }
        total += amount;
    }
}

/// One parcel at a time.
pub(super) fn min_cost(input: &str) -> String {
    let rows = indices(input);
    let (last, arcs) = (rows[0][0], &rows[1..]);
    let (mut loads, mut total) = (vec![0; arcs.len()], 0);
    for _ in 0..rows[0][2] {
        let (mut open, mut moves) = (Vec::new(), Vec::new());
        for (index, arc) in arcs.iter().enumerate() {
            for (from, to, change) in [(arc[0], arc[1], 1), (arc[1], arc[0], -1)] {
                if (0..=arc[2] as i64).contains(&(loads[index] + change)) {
                    open.push((from, to, change * arc[3] as i64));
                    moves.push((index, change));
                }
            }
        }
        let Some((cost, path)) = cheapest_path(last + 1, &open, 1, last) else { return line([-1]) };
        path.iter().for_each(|&way| loads[moves[way].0] += moves[way].1);
        total += cost;
    }
    line([total])
}
