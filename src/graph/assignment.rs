//! The assignment problem, by the Hungarian algorithm.
//!
//! Two workers have the costs 1 5 and 2 9, so both want the first job. Raise its price by 4, and
//! the first worker is as happy with the other. In general each new row finds the cheapest chain of
//! such moves that ends at a free column, by Dijkstra's algorithm, and prices rise so that every
//! row still has a column that it likes best.

use std::ops::Sub;

use super::headroom::{Headroom, moderate};
use super::weight::Total;
use super::{NONE, Weight};

/// The assignment problem (Hungarian algorithm): the least total cost of giving each row a column of
/// its own, and each row's column.
///
/// For the greatest, negate the costs. Takes O(rows² columns). Panics unless the rows have one
/// length, which is at least their number; if a cost's size passes 2^60; or if the total overflows.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(assignment(&[[1u32, 5], [2, 9]]), (7, vec![1, 0]));
/// ```
#[doc(alias = "Hungarian", alias = "Kuhn-Munkres", alias = "weighted bipartite matching")]
#[track_caller]
pub fn assignment<W: Weight, Row: AsRef<[W]>>(costs: &[Row]) -> (W::Sum, Vec<usize>)
where
    W::Sum: Headroom + Sub<Output = W::Sum>,
{
    let (zero, columns) = (W::Sum::default(), costs.first().map_or(0, |row| row.as_ref().len()));
    assert!(costs.len() <= columns, "there must be a column for each row");
    for row in costs {
        assert!(row.as_ref().len() == columns, "the rows must have one length");
        moderate(row.as_ref().iter().copied());
    }
    let mut market = Market { prices: vec![zero; columns], owners: vec![NONE; columns] };
    (0..costs.len()).for_each(|row| market.admit(costs, row));
    let (mut total, mut chosen) = (zero, vec![0; costs.len()]);
    for (column, &row) in market.owners.iter().enumerate().filter(|entry| *entry.1 != NONE) {
        chosen[row as usize] = column;
        let cost = costs[row as usize].as_ref()[column].widen();
        total = total.plus(cost).expect("the total cost overflows");
    }
    (total, chosen)
}

/// Each column's price and row.
struct Market<Sum> {
    prices: Vec<Sum>,
    owners: Vec<u32>,
}

/// The cheapest known chain of moves that ends at a column.
#[derive(Clone, Copy)]
struct Chain<Sum> {
    cost: Sum,
    column: u32,
    /// Where the chain before it is among the settled ones.
    before: u32,
}

impl<Sum: Headroom + Sub<Output = Sum>> Market<Sum> {
    fn admit<W: Weight<Sum = Sum>, Row: AsRef<[W]>>(&mut self, costs: &[Row], newcomer: usize) {
        let unknown = |column| Chain { cost: Sum::GREATEST, column, before: NONE };
        let mut open: Vec<_> = (0..self.prices.len() as u32).map(unknown).collect();
        let mut settled: Vec<Chain<Sum>> = Vec::new();
        // The row that must move, what the chain has cost so far, and what the row pays now.
        let (mut row, mut so_far, mut paid) =
            (costs[newcomer].as_ref(), Sum::default(), Sum::default());
        loop {
            let (before, mut least) = ((settled.len() as u32).wrapping_sub(1), (Sum::GREATEST, 0));
            for (at, chain) in open.iter_mut().enumerate() {
                let column = chain.column as usize;
                let cost = row[column].widen() + self.prices[column] + so_far - paid;
                if cost < chain.cost {
                    *chain = Chain { cost, before, ..*chain };
                }
                // A free column ends the search, so it wins a tie.
                if chain.cost <= least.0 && (chain.cost < least.0 || self.owners[column] == NONE) {
                    least = (chain.cost, at);
                }
            }
            settled.push(open.swap_remove(least.1));
            let column = settled[settled.len() - 1].column as usize;
            so_far = least.0;
            match costs.get(self.owners[column] as usize) {
                Some(owner) => row = owner.as_ref(),
                None => break,
            }
            paid = row[column].widen() + self.prices[column];
        }
        for chain in &settled {
            let price = &mut self.prices[chain.column as usize];
            *price = *price + (so_far - chain.cost);
        }
        let mut last = settled.last();
        while let Some(chain) = last {
            last = settled.get(chain.before as usize);
            let mover = last.map_or(newcomer as u32, |before| self.owners[before.column as usize]);
            self.owners[chain.column as usize] = mover;
        }
    }
}
