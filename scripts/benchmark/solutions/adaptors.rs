use itertools::Itertools;

fn main() {
    println!("{}", [3, 1, 3].iter().sorted().dedup().join(" "));
    println!("{}", (0..4).permutations(2).count());
    println!("{}", (0..4).tuple_windows().map(|(a, b)| a * b).sum::<i32>());
}
