//! Sorting by spreading.
//!
//! A thousand keys from 0 to 999,999 fall about one to each thousand. So deal them into buckets by
//! their leading digits, and little is left to do within each. A crowded bucket is dealt again, by
//! the span of its own keys, and each deal takes at least four bits off that.

use super::heap_layout::highest_bit;

/// Below this, insertion is quicker than a deal.
const FEW: usize = 24;
/// More buckets than this would thrash the cache.
const MOST_BITS: u32 = 11;

/// Sorts `items` by `key`, keeping equal ones in their order, in O(len).
pub(crate) fn sort_by_key<T: Copy>(items: &mut [T], key: impl Fn(&T) -> u64 + Copy) {
    deal(items, &mut Vec::new(), key);
    // Only neighbours in one small bucket are still out of order.
    for next in 1..items.len() {
        let (item, mut at) = (items[next], next);
        while at > 0 && key(&items[at - 1]) > key(&item) {
            items[at] = items[at - 1];
            at -= 1;
        }
        items[at] = item;
    }
}

fn deal<T: Copy>(items: &mut [T], copy: &mut Vec<T>, key: impl Fn(&T) -> u64 + Copy) {
    if items.len() <= FEW {
        return;
    }
    let (least, most) = items.iter().map(key).fold((!0, 0), |(a, b), key| (key.min(a), key.max(b)));
    let bits = (highest_bit(items.len()) + 2).min(MOST_BITS);
    let shift = (64 - (most - least).leading_zeros()).saturating_sub(bits);
    let bucket = |item: &T| ((key(item) - least) >> shift) as usize;
    let mut ends = vec![0u32; ((most - least) >> shift) as usize + 1];
    items.iter().for_each(|item| ends[bucket(item)] += 1);
    let (mut total, mut largest) = (0, 0);
    for end in &mut ends {
        largest = largest.max(*end);
        total += std::mem::replace(end, total);
    }
    copy.clear();
    copy.extend_from_slice(items);
    for item in copy.iter() {
        let end = &mut ends[bucket(item)];
        items[*end as usize] = *item;
        *end += 1;
    }
    if shift > 0 && largest as usize > FEW {
        let mut start = 0;
        for end in ends {
            deal(&mut items[start..end as usize], copy, key);
            start = end as usize;
        }
    }
}
