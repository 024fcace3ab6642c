//! A node of the ranked set: one cache line of prefix counts.
//!
//! Children with 3, 0, 2 and 4 members are stored as 0 3 3 5. Rank 4 is below only the 5, so it
//! belongs to the third child, as its rank 4 - 3. The counts that were above it are also the very
//! ones that must fall when it is removed.

/// 32 children with up to 65,536 members in all.
///
/// Counts have their top bit flipped, because vectors compare signed numbers.
#[repr(align(64))]
pub(super) struct Narrow(pub(super) [i16; 32]);

/// 16 children of any size.
#[repr(align(64))]
pub(super) struct Wide(pub(super) [i32; 16]);

pub(super) trait Node: Sized {
    const CHILDREN: usize;

    fn new(members_before: impl Fn(usize) -> usize) -> Self;

    /// The child that has `later` children after it, and what `rank` becomes within it.
    fn enter(&self, later: u32, rank: u32) -> (usize, u32);

    /// Counts the member of this rank out, and returns its child and its rank there.
    fn remove(&mut self, rank: u32) -> (usize, u32);

    /// A level over `size` members, with `per_child` to a child.
    fn level(size: usize, per_child: usize) -> Vec<Self> {
        let firsts = (0..size).step_by(per_child * Self::CHILDREN);
        firsts.map(|first| Self::new(|child| (child * per_child).min(size - first))).collect()
    }
}

macro_rules! node {
    ($node:ident, $count:ty, $unsigned:ty, $children:expr, $flip:expr) => {
        impl Node for $node {
            const CHILDREN: usize = $children;

            fn new(members_before: impl Fn(usize) -> usize) -> Self {
                let mut counts = [0; $children];
                for (child, count) in counts.iter_mut().enumerate() {
                    *count = members_before(child) as $count ^ $flip;
                }
                $node(counts)
            }

            #[inline]
            fn enter(&self, later: u32, rank: u32) -> (usize, u32) {
                let child = !later as usize % $children;
                (child, (rank as $count ^ $flip).wrapping_sub(self.0[child]) as $unsigned as u32)
            }

            #[inline]
            fn remove(&mut self, rank: u32) -> (usize, u32) {
                let mut later = 0;
                for count in &mut self.0 {
                    let above = (*count > rank as $count ^ $flip) as $count;
                    *count -= above;
                    later += above;
                }
                self.enter(later as u32, rank)
            }
        }
    };
}

node!(Narrow, i16, u16, 32, i16::MIN);
node!(Wide, i32, u32, 16, 0);
