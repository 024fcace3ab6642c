//! Monoids, actions, rings and fields: what the structures and the linear algebra are written over.
//!
//! A range structure needs to know how two folds join, which is a [`Monoid`]. A lazy one also needs
//! to know what a change does to a fold, which is an [`Action`]. The usual ones are in stock:
//!
//! ```
//! use ojkit::contest::*;
//!
//! let mut sums = LazySegmentTree::with(vec![3, 1, 4, 1], Sum, RangeAdd);
//! sums.apply(1..3, 10);
//! assert_eq!(sums.fold(..2), 14);
//! ```
//!
//! | Action | On the monoids |
//! |---|---|
//! | [`RangeAdd`], [`RangeAffine`] | [`Sum`], [`Min`], [`Max`], and a [`Pair`] of those |
//! | [`RangeAssign`] | any |
//! | [`RangeChmin`], [`RangeChmax`] | [`Min`], [`Max`] |
//!
//! [`Gcd`](crate::num::Gcd), [`Xor`], [`And`], [`Or`], [`Product`], [`Affine`] and [`MaxSubarray`]
//! are monoids too. For any other, give closures to [`monoid`] and [`action`], or implement the
//! traits for a type of your own, whose name can then stand in a struct.

mod action;
mod actions;
mod bounded;
mod group;
mod max_subarray;
mod monoid;
mod monoids;
mod no_action;
mod ring;
mod run;

pub use self::action::{Action, FnAction, action};
pub use self::actions::{RangeAdd, RangeAffine, RangeAssign, RangeChmax, RangeChmin};
pub use self::bounded::Bounded;
pub use self::group::Group;
pub use self::max_subarray::{MaxSubarray, RunSums};
pub use self::monoid::{FnMonoid, Monoid, Semigroup, monoid};
pub use self::monoids::{Affine, And, Max, Min, Or, Pair, Product, Sum, Xor};
pub use self::no_action::NoAction;
pub use self::ring::{Field, Ring};
pub(crate) use self::run::Run;
