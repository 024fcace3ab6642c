//! The least or the greatest of many lines `y = slope * x + intercept`.

mod convex_hull_trick;
mod li_chao_tree;

pub use self::convex_hull_trick::ConvexHullTrick;
pub use self::li_chao_tree::LiChaoTree;
use crate::algebra::{Max, Min};

/// [`Min`] or [`Max`]. It is not exported.
#[allow(unreachable_pub)] // Older compilers do not see that the structures' bounds need it.
pub trait Goal {
    const WORST: i64;

    fn beats<T: Ord>(a: T, b: T) -> bool;
}

impl Goal for Min {
    const WORST: i64 = i64::MAX;

    #[inline(always)]
    fn beats<T: Ord>(a: T, b: T) -> bool {
        a < b
    }
}

impl Goal for Max {
    const WORST: i64 = i64::MIN;

    #[inline(always)]
    fn beats<T: Ord>(a: T, b: T) -> bool {
        a > b
    }
}

#[derive(Clone, Copy, Debug)]
struct Line {
    slope: i64,
    intercept: i64,
}

impl Line {
    #[inline(always)]
    fn exactly_at(self, x: i64) -> i128 {
        self.slope as i128 * x as i128 + self.intercept as i128
    }
}
