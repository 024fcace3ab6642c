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
    let product = (2..=eggs).fold(floors as f64, |product, factor| product * factor as f64);
    let root = if eggs == 2 { product.sqrt() } else { product.powf(1.0 / eggs as f64) };
    let mut drops = halvings.max(root as u64 + (eggs - 1) / 2);
    if reach(drops, eggs) < floors {
        while reach(drops + 1, eggs) < floors {
            drops += 1;
        }
        return Some(drops + 1);
    }
    while reach(drops - 1, eggs) >= floors {
        drops -= 1;
    }
    Some(drops)
}
