//! The plain twin of `lookahead`, which loads nothing ahead.

impl<W> super::Graph<W> {
    pub(super) fn prefetch_queue<T>(&self, _: &[u32], _: &[T]) {}

    pub(super) fn first_targets(&self) -> Vec<u32> {
        Vec::new()
    }

    pub(super) fn prefetch_beyond<T>(&self, _: usize, _: &[u32], _: &[T]) {}
}
