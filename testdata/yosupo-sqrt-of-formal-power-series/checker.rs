//! Any series whose square starts with the input will do. The answer tells whether there is one.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let len = input.read()?;
    if answer.read::<i64>()? == -1 {
        return require(output.read::<i64>()? == -1, "there is no root");
    }
    let root =
        output.repeat(len, |output| output.int("a term", 0..998_244_353).map(Mod998244353::new))?;
    require(
        convolve(&root, &root)[..len] == input.vec::<Mod998244353>(len)?,
        "its square is another series",
    )
}

fn main() {
    jury::check(check)
}
