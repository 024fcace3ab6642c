//! Everyday methods of a `Vec`, a slice or an array.
//!
//! Values need only be `PartialOrd`, so reals will do. Whatever sorts them panics on a NaN; for the
//! other methods, a NaN makes the answer meaningless.
//!
//! ```
//! use ojkit::lists::*;
//!
//! let heights = vec![30, 10, 30, 20];
//! assert_eq!(heights.sorted().lower_bound(30), 2);
//! assert_eq!(heights.compressed(), [2, 0, 2, 1]);
//! assert_eq!(heights.sliding_min(2), [10, 10, 20]);
//! ```

mod coordinates;
mod increasing;
mod mo;
mod monotone_queue;
mod nearest;
mod permuting;
mod range_inversions;
mod scanning;
mod sliding;
mod sorting;

pub use self::coordinates::Coordinates;
pub use self::increasing::{increasing_lengths, longest_increasing, longest_non_decreasing};
pub use self::mo::{MoStep, mo_steps};
pub use self::monotone_queue::{MaxQueue, MinQueue, MonotoneQueue};
pub use self::nearest::NearestValues;
pub use self::permuting::Permuting;
pub use self::range_inversions::range_inversions;
pub use self::scanning::Scanning;
pub use self::sliding::SlidingWindows;
pub use self::sorting::Sorting;
