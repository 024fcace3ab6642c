//! The prelude: `use ojkit::contest::*;` brings in all that a solution commonly needs.
//!
//! A bundle holds only what is used, and an item of your own hides one of the same name here.
//! If another `use …::*` has one too, import the one that you mean by name. If a trait of yours has
//! a method of the same name, or you use superslice, import [`prelude`](crate::prelude) instead,
//! and the rest by name.

pub use crate::algebra::{
    Action, Affine, And, Max, MaxSubarray, Min, Monoid, Or, Pair, RangeAdd, RangeAffine,
    RangeAssign, RangeChmax, RangeChmin, RunSums, Semigroup, Sum, Xor, action, monoid,
};
pub use crate::bits::{
    BitMatrix, BitSet, Bits, XorBasis, and_convolution, or_convolution, subset_convolution,
    sum_over_submasks, sum_over_supermasks, xor_convolution,
};
pub use crate::collections::{
    Beat, BinaryTrie, ConvexHullTrick, Counter, DefaultMap, FoldDeque, IntSet, LazyTree,
    LiChaoTree, MultiSet, NewSet, PersistentSegmentTree, RectangleSums, RollbackDisjointSets, Rope,
    SegmentTreeBeats, SparseSegmentTree, Treap, Version, WaveletMatrix, WeightedDisjointSets,
};
pub use crate::geometry::{
    Circle, Line, Location, Vec2, closest_pair, convex_hull, enclosing_circle, furthest_pair,
    half_plane_intersection, locate_in_hull, locate_in_polygon, manhattan_mst, minkowski_sum,
    on_segment, polygon_area, segments_meet, sort_by_angle, twice_area, union_area,
};
pub use crate::graph::{
    BoundedNetwork, DynamicConnectivity, GraphBuilder, LinkCutTree, PathFolds, SubtreeLinkCutTree,
    SuccessorGraph, TreeClasses, TwoSat, assignment, cartesian_tree, maximum_matching,
    minimum_spanning_forest,
};
pub use crate::grid::{
    DifferenceArray, DifferenceArray2D, Direction, Fenwick2D, Grid, KNIGHT_MOVES, MOVES_4, MOVES_8,
    PrefixSums2D, Table, bfs, bfs_from, bfs_to,
};
pub use crate::io::{OrElse, OutputLines, Text, YES, Yes, yes};
pub use crate::lists::{
    Coordinates, MaxQueue, MinQueue, NearestValues, Permuting, Scanning, SlidingWindows, Sorting,
    increasing_lengths, longest_increasing, longest_non_decreasing, mo_steps, range_inversions,
};
pub use crate::num::{
    Fraction, Gcd, LeastFactors, LucasBinomials, MinPlus, Poly, count_primes, discrete_log,
    divisors, factors, find_recurrence, gcd, gcd_convolution, inverse_mod, is_prime, lcm,
    lcm_convolution, min_plus_convolution, mobius_table, multiplicative_sum, multiplicative_table,
    nearest_fractions, nth_term, partition_numbers, pow_mod, prime_powers, primitive_root,
    quotients, sqrt_mod, square_root, stern_brocot_search, stirling_first, stirling_second,
    totient_table,
};
pub use crate::order::{Improve, Real, chmax, chmin};
pub use crate::prelude::*;
pub use crate::random::{Rng, TreeShape, one_based};
pub use crate::search::{
    first_true, last_true, memoized, recursive, recursive_with, ternary_max, ternary_min,
};
pub use crate::text::{
    AhoCorasick, HashValue, Palindromes, PalindromicTree, StringHash, SuffixAutomaton, Trie,
    borders, distinct_substrings, find_all, lcp_array, least_rotation, longest_common_substring,
    lyndon_factors, prefix_function, suffix_array, z_array,
};
