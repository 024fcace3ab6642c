//! What nearly every solution needs: `use ojkit::prelude::*;`.
//!
//! A bundle holds only what is used, and an item of your own hides one of the same name here.
//! If another `use …::*` has one too, import the one that you mean by name.

pub use crate::collections::{
    DisjointSets, FastMap, FastSet, Fenwick, LazySegmentTree, OrderedSet, PrefixSums, RangeMin,
    SegmentTree,
};
pub use crate::geometry::Point;
pub use crate::graph::{CostNetwork, FlowNetwork, Graph, Tree};
pub use crate::io::{self, Fixed, Input, Output, Print, Readable, Usize1};
pub use crate::num::{
    BigInt, Binomials, DynMod, Matrix, Mod, Mod998244353, Mod1000000007, Primes, convolve,
};
pub use crate::with_deep_stack;
