use proconio::input;
use proconio::marker::{Chars, Usize1};

fn main() {
    input! { count: usize, edges: [(Usize1, Usize1, i64); count], word: Chars }
    println!("{} {}", edges.len(), word.len());
}
