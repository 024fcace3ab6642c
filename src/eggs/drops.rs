//! The fewest drops.
//!
//! With 2 eggs, reach is d(d + 1)/2, so 100 floors need about sqrt(2 * 100) = 14.1 drops. With e
//! eggs the e-th root of e! * floors is as close. Floating point only makes that guess: exact
//! reach then moves it to the answer.

use super::reach::reach;

/// The fewest drops that settle `floors` in the worst case, or `None` with no eggs and some floors.
///
/// Takes any arguments, in O(log^2 floors) at worst, with no table.
pub fn fewest_drops(eggs: u64, floors: u64) -> Option<u64> {
    let halvings = 64 - floors.leading_zeros() as u64;
    if eggs >= halvings {
        return Some(halvings);
    } else if eggs <= 1 {
        return Some(floors).filter(|_| eggs == 1);
    }
    // Each of these gets its own copy of the search, with the divisions known.
    Some(match eggs {
        2 => from_root(2, floors, f64::sqrt),
        3 => from_root(3, floors, |product| product.powf(1.0 / 3.0)),
        4 => from_root(4, floors, |product| product.sqrt().sqrt()),
        _ => from_root(eggs, floors, |product| product.powf(1.0 / eggs as f64)),
    })
}

#[inline(always)]
fn from_root(eggs: u64, floors: u64, root: impl Fn(f64) -> f64) -> u64 {
    let product = (2..eggs + 1).fold(floors as f64, |product, factor| product * factor as f64);
    let mut drops = (root(product) + (eggs - 1) as f64 / 2.0) as u64;
    while reach(drops, eggs) < floors {
        drops += 1;
    }
    while reach(drops - 1, eggs) >= floors {
        drops -= 1;
    }
    drops
}
