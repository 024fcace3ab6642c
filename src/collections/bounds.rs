//! Indices and ranges. The checks panic at the line that called the library.

use std::ops::{Bound, Range, RangeBounds};

/// `at`, which must be below `len`.
#[inline]
#[track_caller]
pub(crate) fn index(at: usize, len: usize) -> usize {
    if at >= len {
        refuse_index(at, len);
    }
    at
}

/// `range` with both ends spelled out. It must lie within `0..len`.
#[inline]
#[track_caller]
pub(crate) fn span(range: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => last.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    if start > end || end > len {
        refuse_span(start, end, len);
    }
    start..end
}

/// What `range` holds before `middle`, and what it holds from there on, counted from `middle`.
#[inline(always)]
pub(crate) fn cut(range: Range<usize>, middle: usize) -> [Range<usize>; 2] {
    let Range { start, end } = range;
    [start.min(middle)..end.min(middle), start.saturating_sub(middle)..end.saturating_sub(middle)]
}

/// The indices of the items of `sorted` that are within `values`.
#[inline]
pub(crate) fn within<T: PartialOrd>(sorted: &[T], values: impl RangeBounds<T>) -> Range<usize> {
    let start = match values.start_bound() {
        Bound::Included(first) => sorted.partition_point(|item| item < first),
        Bound::Excluded(before) => sorted.partition_point(|item| item <= before),
        Bound::Unbounded => 0,
    };
    let end = match values.end_bound() {
        Bound::Included(last) => sorted.partition_point(|item| item <= last),
        Bound::Excluded(end) => sorted.partition_point(|item| item < end),
        Bound::Unbounded => sorted.len(),
    };
    start..end.max(start)
}

/// `count`, which must be below 2^31, so that indices can be stored in 32 bits with one to spare.
#[inline]
#[track_caller]
pub(crate) fn compact(count: usize) -> usize {
    assert!(count < 1 << 31, "{} items are too many: the limit is 2^31 - 1", count);
    count
}

#[cold]
#[track_caller]
fn refuse_index(at: usize, len: usize) -> ! {
    // Most often a huge index is one that went below zero.
    panic!("index {} is not in 0..{}", at as isize, len)
}

#[cold]
#[track_caller]
fn refuse_span(start: usize, end: usize, len: usize) -> ! {
    panic!("the range {}..{} is backwards, or not within 0..{}", start, end, len)
}
