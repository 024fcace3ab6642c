use ojkit::prelude::*;
use ojkit::support::random::Random;

use crate::Choices;

/// Every small length, and those around the sizes of nodes and blocks.
fn lengths() -> impl Iterator<Item = usize> {
    (0..70).chain([127, 128, 129, 255, 256, 257, 4095, 4096, 4097])
}

#[test]
fn sums_equal_a_loop() {
    let mut random = Random::new(1);
    for len in lengths() {
        let mut values: Vec<u64> = (0..len).map(|_| random.spread(0, 99)).collect();
        let (fixed, first, mut tree) =
            (PrefixSums::new(values.clone()), values.clone(), Fenwick::new(&values));
        for _ in 0..200 {
            let (range, most) = (random.range(len), random.spread(0, 60 * len as u64));
            assert_eq!(fixed.sum(range.clone()), first[range.clone()].iter().sum());
            assert_eq!(tree.sum(range.clone()), values[range.clone()].iter().sum());
            let totals = values
                .iter()
                .scan(0, |sum, value| Some(std::mem::replace(sum, *sum + value) + value));
            assert_eq!(
                tree.longest_prefix(|sum| sum <= most),
                totals.filter(|&sum| sum <= most).count()
            );
            let (at, new) = (range.start, random.spread(0, 99));
            let Some(value) = values.get_mut(at) else { continue };
            match random.below(2) {
                0 => tree.set(at, new),
                _ if new > *value => tree.add(at, new - *value),
                _ => tree.subtract(at, *value - new),
            }
            *value = new;
            assert_eq!(tree.get(at), new);
        }
    }
}

#[test]
fn sums_reach_the_ends_of_their_type() {
    let mut tree = Fenwick::zeros(300);
    tree.add(299, u64::MAX - 1);
    tree.add(0, 1);
    assert_eq!((tree.sum(..), tree.sum(1..)), (u64::MAX, u64::MAX - 1));
    assert_eq!(Fenwick::new(&[i8::MIN, 127, 1]).sum(..=1), -1);
    assert_eq!(PrefixSums::new(vec![i64::MIN, i64::MAX]).sum(1..), i64::MAX);
}

#[test]
fn minima_equal_a_loop() {
    let mut random = Random::new(2);
    for len in lengths() {
        let values: Vec<i64> = (0..len)
            .map(|_| if len % 2 == 0 { random.signed() } else { random.below(1 << 30) as i64 })
            .collect();
        let minima = RangeMin::new(values.clone());
        for range in (0..3000).map(|_| random.range(len)).filter(|range| !range.is_empty()) {
            assert_eq!(Some(&minima.min(range.clone())), values[range].iter().min());
        }
    }
}

/// Joining lists does not commute, and shows exactly which values were taken.
#[test]
fn a_segment_tree_equals_a_list() {
    let mut random = Random::new(3);
    for len in lengths().filter(|&len| len < 300) {
        let mut values: Vec<usize> = (0..len).collect();
        let singles = values.iter().map(|&value| vec![value]).collect();
        let mut tree = SegmentTree::new(singles, Vec::new(), |a, b| [a, b].concat());
        for _ in 0..200 {
            let range = random.range(len);
            let chosen = &values[range.clone()];
            assert_eq!(tree.fold(range.clone()), chosen);
            assert_eq!(tree.max_right(range.start, |fold| chosen.starts_with(&fold)), range.end);
            assert_eq!(tree.min_left(range.end, |fold| chosen.ends_with(&fold)), range.start);
            if let Some(value) = values.get_mut(range.start) {
                *value = random.below(1000);
                tree.set(range.start, vec![*value]);
                assert_eq!(tree.get(range.start), [*value]);
            }
        }
    }
}

/// Neither the folds nor the changes commute.
#[test]
fn a_lazy_segment_tree_equals_a_list() {
    let mut random = Random::new(4);
    let changed = |value: usize, (times, plus): (usize, usize)| (value * times + plus) % 10_007;
    for len in lengths().filter(|&len| len < 300) {
        let mut values: Vec<usize> = (0..len).collect();
        let mut tree = LazySegmentTree::new(
            values.iter().map(|&value| vec![value]).collect(),
            Vec::new(),
            |a, b| [a, b].concat(),
            |fold: Vec<usize>, change, len| {
                assert!(len == fold.len() && len > 0);
                fold.into_iter().map(|value| changed(value, change)).collect()
            },
            |earlier, later| (earlier.0 * later.0 % 10_007, changed(earlier.1, later)),
        );
        for _ in 0..500 {
            let range = random.range(len);
            let (chosen, change) =
                (&mut values[range.clone()], (random.below(99), random.below(99)));
            match (random.below(8), chosen.first()) {
                (0, _) => assert_eq!(
                    tree.max_right(range.start, |fold| chosen.starts_with(&fold)),
                    range.end
                ),
                (1, _) => assert_eq!(
                    tree.min_left(range.end, |fold| chosen.ends_with(&fold)),
                    range.start
                ),
                (2, Some(&first)) => {
                    assert_eq!(tree.get(range.start), [first]);
                    chosen[0] = change.0;
                    tree.set(range.start, vec![change.0]);
                }
                (3 | 4, _) => assert_eq!(tree.fold(range), chosen),
                _ => {
                    chosen.iter_mut().for_each(|value| *value = changed(*value, change));
                    tree.apply(range, change);
                }
            }
        }
    }
}
