//! The plain twin of `sort.rs`: a counting sort for each byte of the key, the lowest first.

pub(crate) fn sort_by_key<T: Copy>(items: &mut [T], key: impl Fn(&T) -> u64 + Copy) {
    // Counting walks 256 places in each pass, however few the items are.
    if items.len() < 256 {
        return items.sort_by_key(key);
    }
    let all_bits = items.iter().fold(0, |bits, item| bits | key(item));
    for shift in (0..64).step_by(8).take_while(|shift| all_bits >> shift > 0) {
        let (byte, mut starts) = (|item: &T| (key(item) >> shift) as usize % 256, [0; 257]);
        items.iter().for_each(|item| starts[byte(item) + 1] += 1);
        (0..256).for_each(|at| starts[at + 1] += starts[at]);
        let before = items.to_vec();
        for item in before {
            items[starts[byte(&item)]] = item;
            starts[byte(&item)] += 1;
        }
    }
}
