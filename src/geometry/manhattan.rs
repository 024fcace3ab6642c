//! The Manhattan MST.
//!
//! Let b and c both be to the right of a, and at most 45 degrees up. They are no further from each
//! other than the further one is from a. So a tree needs only the edge to the nearest point in each
//! such eighth of the plane. Sweeping by x + y, that is the first point to come within it.

use super::Point;
use super::point::{sort_key, within_limit};
use crate::collections::{DisjointSets, IntSet, bounds, sort};

/// Manhattan MST: the lightest tree on `points` by |dx| + |dy|, as its weight and its edges.
///
/// Takes O(len log len). Panics if a coordinate's size reaches 2^40.
///
/// ```
/// # use ojkit::contest::*;
/// let points = [(0, 0), (9, 9), (1, 2)].map(Point::from);
/// assert_eq!(manhattan_mst(&points), (18, vec![(0, 2), (2, 1)]));
/// ```
#[doc(alias = "rectilinear MST", alias = "L1 MST")]
#[track_caller]
pub fn manhattan_mst(points: &[Point]) -> (u64, Vec<(usize, usize)>) {
    bounds::compact(4 * points.len());
    within_limit(points, 40);
    let (mut turned, mut edges) = (points.to_vec(), Vec::new());
    for round in 0..4 {
        add_nearest(&turned, &mut edges);
        for point in &mut turned {
            let Point { x, y } = *point;
            *point = if round % 2 == 0 { Point::new(y, x) } else { Point::new(-x, y) };
        }
    }
    // Kruskal's algorithm, here on the edges themselves, which halves the memory.
    sort::sort_by_key(&mut edges, |edge| edge.2);
    let mut sets = DisjointSets::new(points.len());
    edges.retain(|&(a, b, _)| sets.join(a as usize, b as usize));
    let weight = edges.iter().map(|edge| edge.2).sum();
    (weight, edges.iter().map(|&(a, b, _)| (a as usize, b as usize)).collect())
}

/// Adds an edge from each point to the nearest one that has `0 <= dy <= dx` from it.
fn add_nearest(points: &[Point], edges: &mut Vec<(u32, u32, u64)>) {
    // Points of one y stay in the order of the sweep.
    let mut by_sum: Vec<(Point, u32)> = points.iter().copied().zip(0..).collect();
    sort::sort_by_key(&mut by_sum, |entry| sort_key(entry.0.x + entry.0.y));
    let mut by_y: Vec<(i64, u32)> = by_sum.iter().map(|entry| entry.0.y).zip(0..).collect();
    sort::sort_by_key(&mut by_y, |entry| sort_key(entry.0));
    let mut heights = vec![0; points.len()];
    by_y.iter().zip(0u32..).for_each(|(entry, height)| heights[entry.1 as usize] = height);
    // The points that have no edge yet. The lower one is, the more x - y it has.
    let mut waiting = IntSet::new(points.len());
    for (&(point, index), &height) in by_sum.iter().zip(&heights) {
        while let Some(lower) = waiting.last_in(..height as usize) {
            let (other, other_index) = by_sum[by_y[lower].1 as usize];
            let (dx, dy) = (point.x - other.x, point.y - other.y);
            if dy > dx {
                break;
            }
            edges.push((other_index, index, (dx + dy) as u64));
            waiting.remove(lower);
        }
        waiting.insert(height as usize);
    }
}
