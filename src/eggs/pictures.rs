//! The answers, drawn for people.

use super::{Strategy, fewest_drops};

/// The fewest drops, with a row for each of `1..=floors` and a column for each of `1..=eggs`.
///
/// Takes O(eggs * floors) calls of [`fewest_drops`].
///
/// ```
/// let picture = "\
/// floors  1 egg  2 eggs
///      1      1       1
///      2      2       2
///      3      3       2";
/// assert_eq!(ojkit::eggs::table(2, 3), picture);
/// ```
pub fn table(eggs: u64, floors: u64) -> String {
    let mut headings = vec!["floors".to_string()];
    headings
        .extend((1..=eggs).map(|eggs| format!("{} egg{}", eggs, if eggs > 1 { "s" } else { "" })));
    let mut picture = headings.join("  ");
    for height in 1..=floors {
        picture += &format!("\n{:>6}", height);
        let row = (1..=eggs).filter_map(|eggs| fewest_drops(eggs, height));
        for (drops, heading) in row.zip(&headings[1..]) {
            picture += &format!("  {:>1$}", drops, heading.len());
        }
    }
    picture
}

/// Every course that a [`Strategy`] can take, or `None` with no eggs and some floors.
///
/// It has 2 * floors + 1 lines, each indented by its number of drops.
///
/// ```
/// let picture = "\
/// drop 2
/// ├─ broke: drop 1
/// │  ├─ broke: breaks at 1
/// │  └─ survived: breaks at 2
/// └─ survived: never breaks";
/// assert_eq!(ojkit::eggs::tree(2, 2).unwrap(), picture);
/// ```
pub fn tree(eggs: u64, floors: u64) -> Option<String> {
    let mut lines = Vec::new();
    // A search, the start of its own line, and the start of the lines under it.
    let mut waiting = vec![(Strategy::new(eggs, floors)?, String::new(), String::new())];
    while let Some((strategy, start, indent)) = waiting.pop() {
        match (strategy.next_floor(), strategy.highest_safe()) {
            (None, safe) if safe == floors => lines.push(start + "never breaks"),
            (None, safe) => lines.push(format!("{}breaks at {}", start, safe + 1)),
            (Some(floor), _) => {
                lines.push(format!("{}drop {}", start, floor));
                for (broke, branch, stem) in
                    [(false, "└─ survived: ", "   "), (true, "├─ broke: ", "│  ")]
                {
                    let mut next = strategy.clone();
                    next.record(broke);
                    waiting.push((next, indent.clone() + branch, indent.clone() + stem));
                }
            }
        }
    }
    Some(lines.join("\n"))
}
