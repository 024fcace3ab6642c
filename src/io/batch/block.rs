//! The sizes and the storage that the kernels share with their callers.

/// The most numbers that are formatted at once.
pub(crate) const BATCH: usize = 512;

/// A block of text to scan is a whole number of chunks.
pub(super) const CHUNK: usize = 64;
pub(super) const LONGEST_BLOCK: usize = 4096;
/// A number is loaded as the window of bytes that ends with it.
pub(super) const WINDOW: usize = 32;
/// The most numbers in a block, and room for a kernel to overshoot.
const CAPACITY: usize = LONGEST_BLOCK / 2 + 32;

/// The numbers found in a block.
pub(super) struct Block {
    /// Number `i` and the blanks before it lie between `ends[i]` and `ends[i + 1]`. The first is 0.
    pub(super) ends: [u16; CAPACITY],
    pub(super) values: [u64; CAPACITY],
    pub(super) newlines: usize,
    /// Numbers to a chunk in the last block, as a guess for the next.
    pub(super) density: usize,
}

impl Block {
    pub(super) fn new() -> Box<Block> {
        Box::new(Block { ends: [0; CAPACITY], values: [0; CAPACITY], newlines: 0, density: 0 })
    }
}
