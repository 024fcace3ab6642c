//! What a balanced tree knows of the run of values below a node.
//!
//! To reverse a b c at once, keep the fold of c b a beside that of a b c, swap the two, and note
//! that the parts are owed a reversal. A change is put off in the same way.

use super::{Action, Monoid};

/// Its folds are up to date. What is below the node is what is owed something.
#[derive(Clone)]
pub(crate) struct Run<T, Change> {
    pub(crate) len: u32,
    pub(crate) fold: T,
    /// It is not kept up if the monoid commutes.
    backward: T,
    pub(crate) owed: Option<Change>,
    pub(crate) owes_reversal: bool,
}

impl<T: Clone, Change: Clone> Run<T, Change> {
    #[track_caller]
    pub(crate) fn empty(monoid: &impl Monoid<T>) -> Self {
        let fold = monoid.identity();
        Run { len: 0, backward: fold.clone(), fold, owed: None, owes_reversal: false }
    }

    /// `fold` is told whether to go backward.
    #[inline(always)]
    pub(crate) fn of(monoid: &impl Monoid<T>, len: usize, fold: impl Fn(bool) -> T) -> Self {
        let forward = fold(false);
        let backward = if monoid.commutes() { forward.clone() } else { fold(true) };
        Run { len: len as u32, fold: forward, backward, owed: None, owes_reversal: false }
    }

    #[inline(always)]
    pub(crate) fn joined(monoid: &impl Monoid<T>, left: &Self, value: &T, right: &Self) -> Self {
        Run::of(monoid, (left.len + 1 + right.len) as usize, |is_backward| {
            let (first, last) = if is_backward {
                (&right.backward, &left.backward)
            } else {
                (&left.fold, &right.fold)
            };
            monoid.combine(&monoid.combine(first, value), last)
        })
    }

    #[inline(always)]
    pub(crate) fn read(&self, monoid: &impl Monoid<T>, is_backward: bool) -> &T {
        if is_backward && !monoid.commutes() { &self.backward } else { &self.fold }
    }

    #[inline(always)]
    pub(crate) fn reverse(&mut self, monoid: &impl Monoid<T>) {
        self.owes_reversal ^= true;
        if !monoid.commutes() {
            std::mem::swap(&mut self.fold, &mut self.backward);
        }
    }

    /// It must not be empty.
    #[inline(always)]
    pub(crate) fn give<M, A>(&mut self, monoid: &M, action: &A, change: &Change)
    where
        M: Monoid<T>,
        A: Action<T, M, Change = Change>,
    {
        self.fold = action.apply(monoid, &self.fold, change, self.len as usize);
        if !monoid.commutes() {
            self.backward = action.apply(monoid, &self.backward, change, self.len as usize);
        }
        self.owed = Some(match &self.owed {
            Some(earlier) => action.compose(earlier, change),
            None => change.clone(),
        });
    }
}
