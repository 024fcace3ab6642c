//! Egg dropping by trying every first drop.
//!
//! With 2 eggs and 3 floors, drop from floor 2. If the egg breaks, 1 egg and 1 floor are left; if
//! not, 2 eggs and 1 floor. Either takes one more drop, so 2 are enough. In general,
//! f(e, n) = 1 + min over x of max(f(e - 1, x - 1), f(e, n - x)): we choose the floor, so it is a
//! minimum, and fate chooses the result, so that is a maximum.

/// The fewest drops for each height from 0 to `floors`; `None` where no number is enough.
///
/// Takes O(min(eggs, log(floors)) * floors^2).
pub fn drops_by_table(eggs: u64, floors: usize) -> Vec<Option<u64>> {
    // With no eggs, only an empty building is settled. Zero here would spoil every later row.
    const NEVER: u32 = u32::MAX;
    let mut row = vec![NEVER; floors + 1];
    row[0] = 0;
    for _ in 0..eggs {
        let one_egg_fewer = row.clone();
        for height in 1..=floors {
            let worst_case = |floor: usize| one_egg_fewer[floor - 1].max(row[height - floor]);
            row[height] = 1 + (1..=height).map(worst_case).fold(NEVER, u32::min);
        }
        // If this egg did not help, the next will not either.
        if row == one_egg_fewer {
            break;
        }
    }
    row.into_iter().map(|drops| (drops != NEVER).then_some(drops.into())).collect()
}
