use std::collections::BTreeSet;

use super::layout::{counted, row};
use super::words::{MOST, Words, demand};
use super::{Draw, E9, Recipe};

type Point = [i64; 2];

pub(super) const RECIPES: &[Recipe] = &[Recipe {
    name: "yosupo-static-convex-hull",
    generate: point_sets,
    worst: |draw| {
        // Points on a ring cannot be ruled out before they are sorted.
        let point = |draw: &mut Draw| {
            let (a, b) = (draw.uniform(1, E9) as i128, draw.uniform(0, E9) as i128);
            let scaled = |part: i128| (part * i128::from(E9) / (a * a + b * b)) as i64;
            row([scaled(a * a - b * b), scaled(2 * a * b) * draw.sign()])
        };
        format!("1\n{}", counted((0..draw.scaled(500_000)).map(|_| point(draw))))
    },
    answer: |input| {
        let (mut input, _) = Words::of(input, "");
        let sets = read_sets(&mut input).expect("the input is legal");
        sets.iter().map(|points| counted(by_wrapping(points).into_iter().map(row))).collect()
    },
    checker: Some(check_hulls),
}];

fn point_sets(draw: &mut Draw) -> String {
    let sets = draw.many(10, |draw| {
        let most = draw.value(0, E9);
        let point =
            |draw: &mut Draw| row([(); 2].map(|()| draw.uniform(0, most) as i64 * draw.sign()));
        counted(&draw.many(50_001, point)[1..])
    });
    format!("{}\n{}", sets.len(), sets.concat())
}

fn read_points(words: &mut Words) -> Result<Vec<Point>, String> {
    let range = || -1 << 61..=1 << 61;
    (0..words.number(0..=MOST)?)
        .map(|_| Ok([words.number(range())?, words.number(range())?]))
        .collect()
}

fn read_sets(input: &mut Words) -> Result<Vec<BTreeSet<Point>>, String> {
    (0..input.number(0..=MOST)?).map(|_| read_points(input).map(BTreeSet::from_iter)).collect()
}

/// Positive if `c` is to the left of the line from `a` to `b`.
fn turn(a: Point, b: Point, c: Point) -> i128 {
    i128::from(b[0] - a[0]) * i128::from(c[1] - a[1])
        - i128::from(b[1] - a[1]) * i128::from(c[0] - a[0])
}

/// From each corner to the point that has all others on its left, or on the way.
fn by_wrapping(points: &BTreeSet<Point>) -> Vec<Point> {
    let next = |&from: &Point| {
        let length = |to: Point| (to[0] - from[0]).abs() + (to[1] - from[1]).abs();
        let others = points.iter().copied().filter(|&point| point != from);
        let best = others.max_by(|&a, &b| turn(from, a, b).cmp(&0).then(length(a).cmp(&length(b))));
        best.filter(|best| Some(best) != points.first())
    };
    std::iter::successors(points.first().copied(), next).collect()
}

/// Each hull may start at any corner.
fn check_hulls(input: &str, output: &str) -> Result<(), String> {
    let (mut input, mut output) = Words::of(input, output);
    for (case, points) in (1..).zip(read_sets(&mut input)?) {
        let mut corners = read_points(&mut output)?;
        let least = (0..corners.len()).min_by_key(|&at| corners[at]).unwrap_or(0);
        corners.rotate_left(least);
        check_hull(&points, &corners).map_err(|fault| format!("case {case}: {fault}"))?;
    }
    output.end()
}

/// The `corners` start at their least. They must rise to the greatest point and fall again, always
/// turning left, and each point must be inside the two sides that pass it.
fn check_hull(points: &BTreeSet<Point>, corners: &[Point]) -> Result<(), String> {
    demand(
        corners.iter().all(|corner| points.contains(corner)),
        "a corner is not one of the points",
    )?;
    let greatest = corners.iter().max();
    demand(
        corners.first() == points.first() && greatest == points.last(),
        "an outermost point is missing",
    )?;
    if points.len() < 2 {
        return demand(corners.len() == points.len(), "a corner is repeated");
    }
    let ring = [corners, &corners[..2]].concat();
    let top = corners.iter().position(|corner| Some(corner) == greatest).unwrap_or(0);
    let (lower, upper) = (&ring[..=top], &ring[top..=corners.len()]);
    let turns_left =
        corners.len() == 2 || ring.windows(3).all(|three| turn(three[0], three[1], three[2]) > 0);
    let goes_round_once = lower.is_sorted_by(|a, b| a < b) && upper.is_sorted_by(|a, b| a > b);
    demand(turns_left && goes_round_once, "the corners do not turn left all the way round, once")?;
    for &point in points {
        let below = lower.partition_point(|&corner| corner < point).max(1);
        let above = upper.partition_point(|&corner| corner > point).max(1);
        let inside = turn(lower[below - 1], lower[below], point).min(turn(
            upper[above - 1],
            upper[above],
            point,
        ));
        demand(inside >= 0, format_args!("{} {} is outside", point[0], point[1]))?;
    }
    Ok(())
}
