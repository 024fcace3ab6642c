//! Egg dropping.
//!
//! An egg breaks from some floor upward, or from no floor at all. With `drops` drops and `eggs`
//! eggs one can settle reach(drops, eggs) = C(drops, 1) + ... + C(drops, eggs) floors.
//!
//! ```
//! use ojkit::eggs;
//!
//! assert_eq!(eggs::fewest_drops(3, 100), Some(9));
//! assert_eq!(eggs::fewest_eggs(100, 9), Some(3));
//! assert_eq!(eggs::most_floors(2, 14).unwrap().to_string(), "105");
//! assert_eq!(eggs::Strategy::new(3, 100).unwrap().plan().collect::<Vec<_>>(), [37, 66, 88, 100]);
//! ```

mod costs;
mod drops;
mod lookup;
mod pictures;
mod reach;
mod strategy;

pub use self::costs::Costs;
pub use self::drops::fewest_drops;
pub use self::lookup::DropsTable;
pub use self::pictures::{table, tree};
pub use self::reach::{MAX_DIGITS, fewest_eggs, most_floors};
pub use self::strategy::Strategy;
