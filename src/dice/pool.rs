use std::ops::{Range, RangeInclusive};

/// Some dice, each numbered from 1, and a constant added to their sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    pub(super) groups: Vec<(u64, u64)>,
    pub(super) least: i64,
    pub(super) sums: usize,
}

impl Pool {
    /// The most different sums that a pool may have, and the most dice.
    pub const MAX_SUMS: u64 = 10_000_000;

    /// `count` dice of `faces` faces for each `(count, faces)`.
    ///
    /// Panics where [`checked`](Self::checked) gives `None`.
    pub fn new(dice: &[(u64, u64)]) -> Pool {
        Pool::checked(dice).expect("a pool within Pool::MAX_SUMS")
    }

    /// Like [`new`](Self::new), but `None` for no faces or past [`MAX_SUMS`](Self::MAX_SUMS).
    pub fn checked(dice: &[(u64, u64)]) -> Option<Pool> {
        let (mut least, mut sums) = (0u64, 1u64);
        let mut sizes = std::collections::BTreeMap::new();
        for &(count, faces) in dice {
            least = least.saturating_add(count);
            sums = sums.saturating_add(count.saturating_mul(faces.checked_sub(1)?));
            if least.max(sums) > Pool::MAX_SUMS {
                return None;
            } else if count > 0 && faces > 1 {
                *sizes.entry(faces).or_insert(0) += count;
            }
        }
        let groups = sizes.into_iter().map(|(faces, count)| (count, faces)).collect();
        Some(Pool { groups, least: least as i64, sums: sums as usize })
    }

    /// Every possible sum.
    pub fn sums(&self) -> RangeInclusive<i64> {
        self.least..=self.least + self.sums as i64 - 1
    }

    /// `(count, faces)` for each kind of die above 1, from the smallest.
    pub fn groups(&self) -> &[(u64, u64)] {
        &self.groups
    }

    /// The possible ones of `sums`, counted from the least.
    pub(super) fn offsets(&self, sums: RangeInclusive<i64>) -> Range<usize> {
        let offset = |sum: i128| (sum - self.least as i128).clamp(0, self.sums as i128) as usize;
        let first = offset(*sums.start() as i128);
        first..offset(*sums.end() as i128 + 1).max(first)
    }

    pub(super) fn dice(&self) -> u64 {
        self.groups.iter().map(|group| group.0).sum()
    }
}
