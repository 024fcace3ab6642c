//! Loading what a search will soon need, so that its waits for memory overlap.

use super::Graph;
use crate::cpu::prefetch;

impl<W> Graph<W> {
    /// Starts to load, in three stages, what a search will need for the nodes in its `queue`: where
    /// their arcs are, the arcs, and the `marks` of where those lead.
    #[inline(always)]
    pub(super) fn prefetch_queue<T>(&self, queue: &[u32], marks: &[T]) {
        if let Some(queue) = queue.get(..25) {
            prefetch(&self.starts, queue[24] as usize);
            prefetch(&self.arcs, self.starts[queue[16] as usize] as usize);
            let first = self.starts[queue[8] as usize] as usize;
            for arc in self.arcs.get(first..first + 2).unwrap_or(&[]) {
                prefetch(marks, arc.0 as usize);
            }
        }
    }

    /// Where each node's first arc leads, or any node if it has none.
    pub(super) fn first_targets(&self) -> Vec<u32> {
        self.starts
            .iter()
            .map(|&start| self.arcs.get(start as usize).map_or(0, |arc| arc.0))
            .collect()
    }

    /// Starts to load the arcs of `node`, and at the same time what a search will need beyond the
    /// first of them. That halves the waits along a path.
    #[inline(always)]
    pub(super) fn prefetch_beyond<T>(&self, node: usize, first_targets: &[u32], marks: &[T]) {
        let beyond = first_targets[node] as usize;
        prefetch(&self.arcs, self.starts[node] as usize);
        prefetch(first_targets, beyond);
        prefetch(&self.starts, beyond);
        prefetch(marks, beyond);
    }
}
