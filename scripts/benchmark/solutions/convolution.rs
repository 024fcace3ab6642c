use ac_library::{ModInt998244353 as Mint, convolution};

fn main() {
    let ones = vec![Mint::new(1); 100];
    println!("{}", convolution(&ones, &ones)[99]);
}
