//! Checkers for the graph problems that have many right outputs.

use std::collections::{BTreeMap, BTreeSet};

use super::plain;
use crate::recipes::words::{MOST, Words, demand};

type Checked<T = ()> = Result<T, String>;

fn sizes(input: &mut Words) -> Checked<(usize, usize)> {
    Ok((input.number(1..=MOST)?, input.number(0..=MOST)?))
}

fn pairs(words: &mut Words, count: usize, sides: (usize, usize)) -> Checked<Vec<(usize, usize)>> {
    (0..count).map(|_| Ok((words.index(sides.0)?, words.index(sides.1)?))).collect()
}

fn weighted(input: &mut Words, count: usize, nodes: usize) -> Checked<Vec<(usize, usize, u64)>> {
    (0..count)
        .map(|_| Ok((input.index(nodes)?, input.index(nodes)?, input.number(0..=1 << 32)?)))
        .collect()
}

/// The number of variables, and the clauses as `plain::satisfy` takes them.
pub(super) fn clauses(input: &mut Words) -> Checked<(usize, Vec<(usize, usize)>)> {
    input.one_of(&["p"])?;
    input.one_of(&["cnf"])?;
    let (variables, count) = sizes(input)?;
    let literal = |input: &mut Words| {
        let literal = input.number(-(variables as i64)..=variables as i64)?;
        let variable = (literal.unsigned_abs() as usize).checked_sub(1).ok_or("a literal is 0")?;
        Checked::Ok(2 * variable + usize::from(literal > 0))
    };
    let clause = |_| Ok(((literal(input)?, literal(input)?), input.one_of(&["0"])?).0);
    Ok((variables, (0..count).map(clause).collect::<Checked<_>>()?))
}

pub(super) fn shortest_path(input: &str, output: &str) -> Checked {
    let (mut input, mut output) = Words::of(input, output);
    let (nodes, count) = sizes(&mut input)?;
    let (source, target) = (input.index(nodes)?, input.index(nodes)?);
    let arcs = weighted(&mut input, count, nodes)?;
    let Some(least) = plain::distance(nodes, &arcs, source, target) else {
        output.one_of(&["-1"])?;
        return output.end();
    };
    output.one_of(&[&least.to_string()])?;
    let weights: BTreeMap<_, _> = arcs.iter().map(|&(a, b, weight)| ((a, b), weight)).collect();
    let (mut at, mut length, mut seen) = (source, 0, BTreeSet::from([source]));
    let steps = output.index(nodes)?;
    for (from, to) in pairs(&mut output, steps, (nodes, nodes))? {
        length += weights.get(&(from, to)).ok_or_else(|| format!("there is no arc {from} {to}"))?;
        demand(from == at, format_args!("the arc {from} {to} does not go on from {at}"))?;
        demand(seen.insert(to), format_args!("the path comes to {to} twice"))?;
        at = to;
    }
    demand((at, length) == (target, least), format_args!("the path ends at {at}, after {length}"))?;
    output.end()
}

/// With no arc leading back, and as many groups as components, the groups are the components.
pub(super) fn components(input: &str, output: &str) -> Checked {
    let (mut input, mut output) = Words::of(input, output);
    let (nodes, count) = sizes(&mut input)?;
    let arcs = pairs(&mut input, count, (nodes, nodes))?;
    let groups = plain::components(nodes, &arcs).into_iter().max().map_or(0, |last| last + 1);
    output.one_of(&[&groups.to_string()])?;
    let mut group_of = vec![None; nodes];
    for group in 0..groups {
        for _ in 0..output.number(1..=nodes)? {
            let node = output.index(nodes)?;
            demand(group_of[node].replace(group).is_none(), format_args!("{node} comes twice"))?;
        }
    }
    demand(!group_of.contains(&None), "a node is missing")?;
    for (from, to) in arcs {
        demand(
            group_of[from] <= group_of[to],
            format_args!("the arc {from} {to} leads to an earlier line"),
        )?;
    }
    output.end()
}

pub(super) fn two_sat(input: &str, output: &str) -> Checked {
    let (mut input, mut output) = Words::of(input, output);
    let (variables, clauses) = clauses(&mut input)?;
    output.one_of(&["s"])?;
    if output.one_of(&["SATISFIABLE", "UNSATISFIABLE"])? == "UNSATISFIABLE" {
        demand(plain::satisfy(variables, &clauses).is_none(), "it can be satisfied")?;
        return output.end();
    }
    output.one_of(&["v"])?;
    let value = |at| Ok(!output.one_of(&[&format!("{at}"), &format!("-{at}")])?.starts_with('-'));
    let values: Vec<bool> = (1..=variables).map(value).collect::<Checked<_>>()?;
    output.one_of(&["0"])?;
    let holds = |literal: usize| values[literal / 2] == (literal % 2 == 1);
    for (number, (a, b)) in (1..).zip(clauses) {
        demand(holds(a) || holds(b), format_args!("clause {number} is false"))?;
    }
    output.end()
}

pub(super) fn spanning_tree(input: &str, output: &str) -> Checked {
    let (mut input, mut output) = Words::of(input, output);
    let (nodes, count) = sizes(&mut input)?;
    let edges = weighted(&mut input, count, nodes)?;
    let least: u64 = plain::lightest_tree(nodes, &edges).iter().map(|&edge| edges[edge].2).sum();
    output.one_of(&[&least.to_string()])?;
    let chosen: Vec<_> =
        (1..nodes).map(|_| Ok(edges[output.index(count)?])).collect::<Checked<_>>()?;
    let both_ways = plain::lists(nodes, chosen.iter().flat_map(|&(a, b, _)| [(a, b), (b, a)]));
    demand(!plain::search(&both_ways, [0]).contains(&None), "the edges do not join all the nodes")?;
    let weight: u64 = chosen.iter().map(|edge| edge.2).sum();
    demand(weight == least, format_args!("the edges weigh {weight}, not {least}"))?;
    output.end()
}

pub(super) fn matching(input: &str, output: &str) -> Checked {
    let (mut input, mut output) = Words::of(input, output);
    let sides = sizes(&mut input)?;
    let count = input.number(0..=MOST)?;
    let edges = pairs(&mut input, count, sides)?;
    let size = output.number(0..=count)?;
    let (chosen, known) = (pairs(&mut output, size, sides)?, BTreeSet::from_iter(&edges));
    let mut is_taken = vec![false; sides.0 + sides.1];
    for &(a, b) in &chosen {
        demand(known.contains(&(a, b)), format_args!("there is no edge {a} {b}"))?;
        let is_new =
            [a, sides.0 + b].iter().all(|&end| !std::mem::replace(&mut is_taken[end], true));
        demand(is_new, format_args!("{a} {b} shares an end with an earlier pair"))?;
    }
    let longer = plain::augmenting_path(sides, &edges, &chosen.into_iter().collect());
    demand(longer.is_none(), "there is a larger matching")?;
    output.end()
}
