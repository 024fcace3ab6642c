use std::convert::Infallible;

use super::Action;

/// The action of a structure that has no changes to ranges. It takes neither time nor memory.
///
/// ```
/// # use ojkit::contest::*;
/// use ojkit::algebra::NoAction;
///
/// let word: Rope<u8, Max, NoAction> = Rope::with(b"abc", Max);
/// assert_eq!(word.fold(..2), b'b');
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct NoAction;

impl<T, M> Action<T, M> for NoAction {
    type Change = Infallible;

    fn apply(&self, _: &M, _: &T, change: &Infallible, _: usize) -> T {
        match *change {}
    }

    fn compose(&self, earlier: &Infallible, _: &Infallible) -> Infallible {
        *earlier
    }
}
