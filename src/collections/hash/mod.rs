//! Hash maps and sets.

mod hasher;
mod map;
mod slots;
mod views;

pub use self::hasher::{FastSet, SeededHasher};
pub use self::map::FastMap;
pub use self::views::Entry;
