use itertools::{Itertools, iproduct};

fn main() {
    println!("{}", [3, 1, 3].iter().sorted().dedup().join(" "));
    println!("{} {}", (0..4).permutations(2).count(), (0..4).combinations(2).count());
    println!("{}", (0..4).tuple_windows().map(|(a, b)| a * b).sum::<i32>());
    println!("{}", iproduct!(0..3, 0..3).map(|(a, b)| a + b).unique().count());
}
