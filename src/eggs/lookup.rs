//! The fewest drops from a table, for millions of queries.
//!
//! A row lists reach(0, e), reach(1, e), ... until it fills 64 bits; for 5 eggs that is
//! 0 1 3 7 15 31 62 119 ... and the answer is the index of the first entry that is large enough.
//! A guide, indexed by the leading bits of `floors`, says where in the row to start looking.

use once_cell::sync::OnceCell;

use super::fewest_drops;

/// Rows for fewer eggs are long, and a root finds their answer as quickly.
const FEWEST_EGGS: usize = 5;
/// More eggs than bits are never needed.
const MOST_EGGS: usize = 64;
/// The guide splits each power of two into 2^FINE_BITS buckets.
const FINE_BITS: u32 = 3;
const BUCKETS: usize = 64 << FINE_BITS;

/// Answers [`fewest_drops`] in a few nanoseconds.
///
/// ```
/// assert_eq!(ojkit::eggs::DropsTable::shared().fewest_drops(5, 100), Some(7));
/// ```
pub struct DropsTable {
    rows: Vec<Row>,
}

struct Row {
    reach: Vec<u64>,
    guide: [u16; BUCKETS],
}

impl DropsTable {
    /// The table. Its 350 KB are built on first use, in about the time of 5,000 plain queries.
    #[inline]
    pub fn shared() -> &'static DropsTable {
        static TABLE: OnceCell<DropsTable> = OnceCell::new();
        TABLE.get_or_init(|| {
            let mut column = [0u64; FEWEST_EGGS];
            let first = std::iter::repeat_with(|| {
                let reach = column[FEWEST_EGGS - 1];
                (1..FEWEST_EGGS).rev().for_each(|eggs| column[eggs] += 1 + column[eggs - 1]);
                reach
            });
            // With more eggs a row fills sooner, so each can be built from the one before.
            let mut rows = vec![Row::after(first)];
            while rows.len() <= MOST_EGGS - FEWEST_EGGS {
                rows.push(Row::after(rows[rows.len() - 1].reach.iter().copied()));
            }
            DropsTable { rows }
        })
    }

    /// The same as [`fewest_drops`], for any arguments.
    #[inline]
    pub fn fewest_drops(&self, eggs: u64, floors: u64) -> Option<u64> {
        let row =
            match self.rows.get((eggs.min(MOST_EGGS as u64) as usize).wrapping_sub(FEWEST_EGGS)) {
                Some(row) => row,
                None => return fewest_drops(eggs, floors),
            };
        let bucket = bucket(floors);
        let mut drops = row.guide[bucket] as usize;
        // Most buckets hold at most one entry, so the first step is taken without a branch.
        drops += (row.reach[drops] < floors) as usize;
        if row.reach[drops] < floors {
            let end = row.guide.get(bucket + 1).map_or(row.reach.len(), |&end| end as usize);
            drops += row.reach[drops..end].partition_point(|&reach| reach < floors);
        }
        Some(drops as u64)
    }
}

impl Row {
    /// reach(d + 1, e) = reach(d, e) + 1 + reach(d, e - 1): the egg survives or it breaks.
    fn after(one_egg_fewer: impl Iterator<Item = u64>) -> Row {
        let mut reach = vec![0u64];
        for broken in one_egg_fewer {
            match reach[reach.len() - 1] {
                u64::MAX => break,
                survived => reach.push(survived.saturating_add(1).saturating_add(broken)),
            }
        }
        let (mut guide, mut filled) = ([reach.len() as u16; BUCKETS], 0);
        for (drops, &floors) in reach.iter().enumerate() {
            let reached = bucket(floors) + 1;
            guide[filled..reached].fill(drops as u16);
            filled = reached;
        }
        Row { reach, guide }
    }
}

/// The exponent and leading bits of `floors` as a float. It never falls as `floors` grows.
#[inline]
fn bucket(floors: u64) -> usize {
    let bits = ((floors >> 1 | 1) as i64 as f64).to_bits() - 1f64.to_bits();
    (bits >> (52 - FINE_BITS)) as usize % BUCKETS
}
