//! The index of a hash map: where each key is in its list of entries.
//!
//! With eight slots, the key whose hash ends in 101 is in slot 5, or in the first free one after
//! it. A slot holds its entry's number from 1 in its low bits, and the hash's other bits above
//! them, so a wrong entry is hardly ever looked at. At most half of the slots are in use.

use crate::cpu::prefetch;

#[derive(Clone)]
pub(super) struct Slots(Vec<u32>);

impl Slots {
    /// For the entries that have these `hashes`, with room for `most` in all.
    pub(super) fn new(hashes: impl Iterator<Item = u32>, most: usize) -> Slots {
        let mut slots = Slots(vec![0; 2 * most.max(2).next_power_of_two()]);
        // Loading a batch of slots first lets their cache misses overlap.
        let (mut hashes, mut batch) = (hashes.zip(0..), Vec::new());
        loop {
            batch.extend(hashes.by_ref().take(64).inspect(|&(hash, _)| slots.warm(hash)));
            if batch.is_empty() {
                return slots;
            }
            for (hash, entry) in batch.drain(..) {
                slots.fill(slots.find(hash, |_| false).0, hash, entry);
            }
        }
    }

    #[inline]
    pub(super) fn room(&self) -> usize {
        self.0.len() / 2
    }

    /// The slot and the entry for which `is_it`, or else the free slot where that would go.
    #[inline(always)]
    pub(super) fn find(&self, hash: u32, is_it: impl Fn(usize) -> bool) -> (usize, Option<usize>) {
        let (mask, mut at) = (self.mask(), (hash & self.mask()) as usize);
        while self.0[at] != 0 {
            let entry = (self.0[at] & mask) as usize - 1;
            if self.0[at] ^ hash <= mask && is_it(entry) {
                return (at, Some(entry));
            }
            at = (at + 1) & mask as usize;
        }
        (at, None)
    }

    #[inline]
    pub(super) fn fill(&mut self, slot: usize, hash: u32, entry: usize) {
        self.0[slot] = (hash & !self.mask()) | (entry as u32 + 1);
    }

    /// Frees `hole`, and moves back any later slot whose search would now stop there.
    pub(super) fn free(&mut self, mut hole: usize, hash_of: impl Fn(usize) -> u32) {
        let (mask, mut at) = (self.mask() as usize, (hole + 1) & self.mask() as usize);
        while self.0[at] != 0 {
            let home = hash_of((self.0[at] as usize & mask) - 1) as usize;
            if at.wrapping_sub(home) & mask >= at.wrapping_sub(hole) & mask {
                self.0[hole] = self.0[at];
                hole = at;
            }
            at = (at + 1) & mask;
        }
        self.0[hole] = 0;
    }

    #[inline]
    pub(super) fn warm(&self, hash: u32) {
        prefetch(&self.0, (hash & self.mask()) as usize);
    }

    /// The entry in the first slot of `hash`, if that looks right, or else a number near 0.
    #[inline]
    pub(super) fn guess(&self, hash: u32) -> usize {
        let slot = self.0[(hash & self.mask()) as usize];
        ((slot & self.mask()) as usize * (slot ^ hash <= self.mask()) as usize).wrapping_sub(1)
    }

    #[inline]
    fn mask(&self) -> u32 {
        (self.0.len() - 1) as u32
    }
}
