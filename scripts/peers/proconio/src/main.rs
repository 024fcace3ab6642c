//! Many A + B with proconio, as it is usually written.

use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { pairs: usize }
    for _ in 0..pairs {
        input! { a: u64, b: u64 }
        println!("{}", a + b);
    }
}
