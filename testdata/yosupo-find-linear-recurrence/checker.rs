//! Any shortest recurrence will do. The answer tells how long that is.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, answer: &mut Input) -> io::Result {
    let (len, order) = (input.read()?, answer.read()?);
    let terms: Vec<Mod998244353> = input.vec(len)?;
    require(output.read::<usize>()? == order, format!("expected {} coefficients", order))?;
    let rule = output.repeat(order, |output| output.int("a coefficient", 0..998_244_353))?;
    let next = |before: &[Mod998244353]| {
        before.iter().rev().zip(&rule).map(|(term, c)| term * c).sum::<Mod998244353>()
    };
    require((order..len).all(|at| terms[at] == next(&terms[..at])), "the terms do not follow it")
}

fn main() {
    jury::check(check)
}
