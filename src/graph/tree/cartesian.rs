//! The Cartesian tree.
//!
//! In the tree of 1 4 5, each is the right child of the one before. A 3 that comes next must go on
//! that right edge: it climbs past the 5 and the 4, and takes them as its left subtree. A value is
//! climbed past only once.

/// The Cartesian tree: the least value is the root, and each side of it is such a tree again.
///
/// It gives each index's parent, and for the root, itself. Of equal values the first is the
/// highest. For the greatest on top, give `Reverse(value)`. Takes O(len).
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(cartesian_tree(&[1, 4, 5, 3]), [0, 3, 1, 0]);
/// ```
pub fn cartesian_tree<T: PartialOrd>(values: &[T]) -> Vec<usize> {
    let mut parents = vec![0; values.len()];
    for (new, value) in values.iter().enumerate().skip(1) {
        let (mut above, mut below) = (new - 1, new);
        while above != below && *value < values[above] {
            below = above;
            above = parents[above];
        }
        parents[below] = new;
        parents[new] = if above == below { new } else { above };
    }
    parents
}
