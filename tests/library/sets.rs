use std::collections::{BTreeSet, HashMap};
use std::hash::BuildHasher;
use std::ops::{Bound, RangeBounds};

use ojkit::collections::SeededHasher;
use ojkit::prelude::*;
use ojkit::support::random::Random;

use crate::Choices;

#[test]
fn disjoint_sets_equal_labels_and_the_atcoder_library() {
    let mut random = Random::new(1);
    for len in 0..80 {
        let (mut sets, mut theirs) = (DisjointSets::new(len), ac_library::Dsu::new(len));
        let mut labels: Vec<usize> = (0..len).collect();
        for (a, b) in random.edges(len, 2 * len) {
            let (old, new) = (labels[a], labels[b]);
            assert_eq!((sets.same(a, b), sets.join(a, b)), (old == new, old != new));
            labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
            theirs.merge(a, b);
            assert_eq!(sets.size_of(a), labels.iter().filter(|&&label| label == new).count());
            assert_eq!(sets.count(), BTreeSet::from_iter(&labels).len());
            assert_eq!(labels[sets.leader(b)], new);
        }
        let mut groups = theirs.groups();
        groups.sort();
        assert_eq!(sets.groups(), groups);
    }
}

/// Each set grows through several heights, shrinks to nothing, and grows again.
#[test]
fn an_ordered_set_equals_a_sorted_list() {
    let mut random = Random::new(2);
    for (first, span) in [(0, 3), (1, 50), (0, 300), (49, 3000), (1153, 5000), (0, 60_000)] {
        let mut list = Vec::from_iter(BTreeSet::from_iter((0..first).map(|_| random.below(span))));
        let mut set: OrderedSet<usize> = list.iter().rev().chain(&list).copied().collect();
        for phase in 0..3 {
            for step in 0..span + 300 {
                // The last phase adds its keys in falling order, so that one edge does all the splitting.
                let key = match phase {
                    1 if !list.is_empty() => list[random.below(list.len())],
                    2 => span + 300 - step,
                    _ => random.below(span),
                };
                let found = list.binary_search(&key);
                assert_eq!(
                    (set.contains(key), set.rank(key)),
                    (found.is_ok(), found.unwrap_or_else(|at| at))
                );
                if phase == 1 || random.below(9) == 0 {
                    assert_eq!(set.remove(key), found.map(|at| list.remove(at)).is_ok());
                } else {
                    assert_eq!(set.insert(key), found.map_err(|at| list.insert(at, key)).is_err());
                }
                compare_queries(&set, &list, span, &mut random);
            }
            assert!(set.iter().eq(list.iter().copied()));
        }
    }
}

fn compare_queries(set: &OrderedSet<usize>, list: &[usize], span: usize, random: &mut Random) {
    let rank = random.below(list.len() + 2);
    assert_eq!(
        (set.len(), set.is_empty(), set.nth(rank)),
        (list.len(), list.is_empty(), list.get(rank).copied())
    );
    let mut bound = || {
        [Bound::Included(random.below(span)), Bound::Excluded(random.below(span)), Bound::Unbounded]
            [random.below(3)]
    };
    let (low, high) = (bound(), bound());
    let rest = &list[list.partition_point(|key| !(low, Bound::Unbounded).contains(key))..];
    let chosen = &rest[..rest.partition_point(|key| (Bound::Unbounded, high).contains(key))];
    assert_eq!(set.count((low, high)), chosen.len());
    assert_eq!(set.first_in((low, high)).as_ref(), chosen.first());
    assert_eq!(set.last_in((low, high)).as_ref(), chosen.last());
}

#[test]
fn an_ordered_set_holds_the_ends_of_its_type() {
    let set: OrderedSet<i64> = [i64::MAX, i64::MIN].into_iter().collect();
    assert_eq!((set.count(..=i64::MAX), set.count(..i64::MIN), set.rank(i64::MAX)), (2, 0, 1));
    assert_eq!(
        (set.last_in(..=i64::MIN), set.first_in(i64::MAX..)),
        (Some(i64::MIN), Some(i64::MAX))
    );
}

#[test]
fn a_fast_map_equals_the_standard_one() {
    let mut random = Random::new(3);
    for span in [1, 3, 9, 40, 300, 9000] {
        let (mut ours, mut theirs) = (FastMap::new(), HashMap::new());
        for value in 0..30_000 {
            let key = format!("{0:1$}", random.below(span), 1 + 8 * random.below(2));
            ours.prefetch(&key);
            match random.below(4) {
                0 => assert_eq!(ours.insert(key.clone(), value), theirs.insert(key, value)),
                1 => assert_eq!(ours.remove(&*key), theirs.remove(&key)),
                2 => assert_eq!(ours.get(&*key), theirs.get(&key)),
                _ => assert_eq!(
                    ours.entry(key.clone()).and_modify(|old| *old += 1).or_default(),
                    theirs.entry(key).and_modify(|old| *old += 1).or_default()
                ),
            }
            if value % 7000 == 0 {
                ours.retain(|_, value| *value % 2 == 0);
                theirs.retain(|_, value| *value % 2 == 0);
            }
        }
        assert_eq!(ours, theirs.clone().into_iter().collect());
        assert_eq!(HashMap::from_iter(ours), theirs);
    }
}

/// By chance, 4096 keys leave about 1507 of 4096 buckets empty, give or take 20.
#[test]
fn keys_that_defeat_fixed_hashes_are_spread_and_differently_in_each_map() {
    for stride in (0..52).map(|bits| 1u64 << bits).chain([107_897, 126_271, 0x517c_c1b7_2722_0a95])
    {
        let hasher = SeededHasher::default();
        let buckets = (0..4096).map(|at| hasher.hash_one(stride.wrapping_mul(at)) % 4096);
        assert!(BTreeSet::from_iter(buckets).len() > 2000, "{stride}");
    }
    let hasher = SeededHasher::default();
    assert_eq!(BTreeSet::from_iter((0..99).map(|len| hasher.hash_one("\0".repeat(len)))).len(), 99);
    assert_ne!(hasher.hash_one(1), SeededHasher::default().hash_one(1));
}
