//! The search in which a drop from floor x costs x.
//!
//! Height now matters, so the state is the range in doubt. For floors 1 to 3 and two eggs, floor 2
//! costs 2 and leaves floor 1 or floor 3: 5 at worst, the best of the three first drops.

/// The least worst-case costs of such searches, worked out as they are asked for.
///
/// ```
/// assert_eq!(ojkit::eggs::Costs::default().least(2, 3), 5);
/// ```
#[derive(Default)]
pub struct Costs {
    floors: usize,
    /// `tables[eggs - 1][safe][top]` settles the floors above `safe` up to `top`.
    tables: Vec<Vec<Vec<u32>>>,
}

impl Costs {
    /// The tallest building.
    pub const MAX_FLOORS: usize = 400;

    /// The least total cost that settles `floors` in the worst case.
    ///
    /// Takes O(eggs * floors^3) the first time, and O(1) for smaller queries after it. Panics
    /// with no eggs or above [`MAX_FLOORS`](Self::MAX_FLOORS).
    pub fn least(&mut self, eggs: usize, floors: usize) -> u32 {
        assert!(eggs > 0 && floors <= Costs::MAX_FLOORS);
        if floors > self.floors {
            *self = Costs {
                floors: floors.max(Costs::MAX_FLOORS.min(self.floors * 5 / 4)),
                tables: Vec::new(),
            };
        }
        // Once one more egg changes nothing, no further egg does.
        while self.tables.len() < eggs && !matches!(&self.tables[..], [.., a, b] if a == b) {
            self.tables.push(self.next_table());
        }
        self.tables[eggs.min(self.tables.len()) - 1][0][floors]
    }

    fn next_table(&self) -> Vec<Vec<u32>> {
        let mut table = vec![vec![0; self.floors + 1]; self.floors + 1];
        let ranges = |safe| (safe + 1..=self.floors).map(move |top| (safe, top));
        for (safe, top) in (0..self.floors).rev().flat_map(ranges) {
            table[safe][top] = match self.tables.last() {
                None => (safe + 1) as u32 + table[safe + 1][top],
                Some(fewer) => (safe + 1..top + 1)
                    .map(|floor| floor as u32 + fewer[safe][floor - 1].max(table[floor][top]))
                    .fold(u32::MAX, u32::min),
            };
        }
        table
    }
}
