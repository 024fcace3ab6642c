use super::reach::reach;

/// The fewest eggs that settle `floors` within `drops`, or `None` if no number does.
///
/// Takes any arguments, in O(log^2 floors).
pub fn fewest_eggs(floors: u64, drops: u64) -> Option<u64> {
    (0..=drops.min(64)).find(|&eggs| reach(drops, eggs) >= floors)
}
