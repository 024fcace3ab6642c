//! Disjoint sets with differences (potentials).
//!
//! If b is 3 more than a, and c is 4 more than b, then c is 7 more than a. So let each member keep
//! its difference from its parent: adding up a path gives the difference from the root, and two
//! members of one set can be compared through that.

use super::bounds;
use crate::algebra::{Group, Sum};

#[derive(Clone, Debug)]
struct Member<T> {
    /// Its parent, or minus the size of its set if it is a root.
    link: i32,
    /// From the parent to it.
    step: T,
}

/// Weighted DSU (union-find with potentials): unknown values, and what is known of their differences.
///
/// Differences are in any [`Group`], which need not commute. `Xor` checks that a graph stays
/// bipartite. Each method panics if a member is past the end.
///
/// ```
/// # use ojkit::contest::*;
/// let mut heights = WeightedDisjointSets::new(3, Sum);
/// assert!(heights.relate(0, 1, 3) && heights.relate(1, 2, 4));
/// assert_eq!(heights.difference(2, 0), Some(-7));
/// assert!(!heights.relate(0, 2, 5));
/// ```
#[doc(alias = "PotentialDSU", alias = "WeightedUnionFind", alias = "parity DSU")]
#[derive(Clone, Debug)]
pub struct WeightedDisjointSets<T, G = Sum> {
    members: Vec<Member<T>>,
    count: usize,
    group: G,
}

impl<T: Clone + PartialEq, G: Group<T>> WeightedDisjointSets<T, G> {
    /// Each of `0..len` alone, in O(len). Panics unless `len` is below 2^31.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(WeightedDisjointSets::new(2, Xor).difference(1, 1), Some(false));
    /// ```
    #[track_caller]
    pub fn new(len: usize, group: G) -> Self {
        let members = vec![Member { link: -1, step: group.identity() }; bounds::compact(len)];
        WeightedDisjointSets { members, count: len, group }
    }

    /// The number of members, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(WeightedDisjointSets::<i64>::new(3, Sum).len(), 3);
    /// ```
    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// Whether it has no member, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(WeightedDisjointSets::<i64>::new(0, Sum).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The number of sets, in O(1).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(WeightedDisjointSets::<i64>::new(3, Sum).count(), 3);
    /// ```
    pub fn count(&self) -> usize {
        self.count
    }

    /// The member that stands for the set of `member` until its next join, in amortised O(α(len)).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(WeightedDisjointSets::<i64>::new(3, Sum).leader(2), 2);
    /// ```
    #[doc(alias = "find", alias = "root")]
    #[track_caller]
    pub fn leader(&mut self, member: usize) -> usize {
        self.climb(member).0
    }

    /// Whether the difference of `a` and `b` is known, in amortised O(α(len)).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert!(!WeightedDisjointSets::<i64>::new(3, Sum).same(1, 2));
    /// ```
    #[track_caller]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The size of the set of `member`, in amortised O(α(len)).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(WeightedDisjointSets::<i64>::new(3, Sum).size_of(2), 1);
    /// ```
    #[track_caller]
    pub fn size_of(&mut self, member: usize) -> usize {
        let leader = self.leader(member);
        -self.members[leader].link as usize
    }

    /// Records that `to` is `from` plus `difference`, in amortised O(α(len)).
    ///
    /// If that contradicts what is known, it changes nothing and gives `false`.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// let mut sides = WeightedDisjointSets::new(3, Xor);
    /// assert!(sides.relate(0, 1, true) && sides.relate(1, 2, true) && !sides.relate(2, 0, true));
    /// ```
    #[doc(alias = "join", alias = "merge", alias = "unite", alias = "union")]
    #[inline]
    #[track_caller]
    pub fn relate(&mut self, from: usize, to: usize, difference: T) -> bool {
        let ((a, down_to_from), (b, down_to_to)) = (self.climb(from), self.climb(to));
        let through_from = self.group.combine(&down_to_from, &difference);
        if a == b {
            return through_from == down_to_to;
        }
        let a_to_b = self.group.combine(&through_from, &self.group.inverse_of(&down_to_to));
        let (larger, smaller, step) = if self.members[a].link <= self.members[b].link {
            (a, b, a_to_b)
        } else {
            (b, a, self.group.inverse_of(&a_to_b))
        };
        self.members[larger].link += self.members[smaller].link;
        self.members[smaller] = Member { link: larger as i32, step };
        self.count -= 1;
        true
    }

    /// `to` minus `from`, if that is known, in amortised O(α(len)).
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(WeightedDisjointSets::<i64>::new(3, Sum).difference(1, 2), None);
    /// ```
    #[doc(alias = "diff", alias = "potential")]
    #[inline]
    #[track_caller]
    pub fn difference(&mut self, from: usize, to: usize) -> Option<T> {
        let ((a, down_to_from), (b, down_to_to)) = (self.climb(from), self.climb(to));
        (a == b).then(|| self.group.combine(&self.group.inverse_of(&down_to_from), &down_to_to))
    }

    /// The root, and the difference from it to `member`. The path is halved on the way.
    #[inline]
    #[track_caller]
    fn climb(&mut self, member: usize) -> (usize, T) {
        let (mut at, mut below) = (bounds::index(member, self.len()), self.group.identity());
        while self.members[at].link >= 0 {
            let parent = &self.members[self.members[at].link as usize];
            if parent.link >= 0 {
                let step = self.group.combine(&parent.step, &self.members[at].step);
                self.members[at] = Member { link: parent.link, step };
            }
            below = self.group.combine(&self.members[at].step, &below);
            at = self.members[at].link as usize;
        }
        (at, below)
    }
}
