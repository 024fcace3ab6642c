//! Your own library. A solution imports from it with `use mylib::...`, and its bundle holds only
//! what it uses.

use once_cell::sync::Lazy;
use rustc_hash::FxHashMap;

pub static FACES: Lazy<FxHashMap<&str, u32>> =
    Lazy::new(|| [("coin", 2), ("die", 6)].into_iter().collect());
