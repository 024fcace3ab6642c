//! The sizes and the storage that the kernels share with their callers.

/// The most numbers that are formatted at once.
pub(crate) const BATCH: usize = 512;

/// A number to print.
pub(crate) struct Spelling {
    pub(crate) minus: bool,
    pub(crate) size: u64,
    /// The byte that follows it, or 0 for none.
    pub(crate) after: u8,
}

/// A block of text to scan is a whole number of chunks.
pub(super) const CHUNK: usize = 64;
pub(super) const LONGEST_BLOCK: usize = 4096;
/// A number is loaded as the window of bytes that ends with it.
pub(super) const WINDOW: usize = 32;
/// The most numbers in a block, and room for a kernel to overshoot.
const CAPACITY: usize = LONGEST_BLOCK / 2 + 40;

/// Where the numbers of a block are.
pub(super) struct Block {
    /// Number `i` and the blanks before it lie between `ends[i]` and `ends[i + 1]`. The first is 0.
    pub(super) ends: [u16; CAPACITY],
    pub(super) newlines: usize,
    /// Numbers to a chunk in the last block, as a guess for the next.
    pub(super) density: usize,
}

impl Block {
    pub(super) fn new() -> Block {
        Block { ends: [0; CAPACITY], newlines: 0, density: 0 }
    }
}
