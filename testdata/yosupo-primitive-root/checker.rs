//! Any root will do whose power is not 1 for p - 1 over any of its primes.

use ojkit::contest::*;
use ojkit::jury::{self, require};

fn check(input: &mut Input, output: &mut Input, _answer: &mut Input) -> io::Result {
    for _ in 0..input.read::<usize>()? {
        let prime: u64 = input.read()?;
        let root = output.int("a root", 1..prime)?;
        let generates =
            factors(prime - 1).iter().all(|factor| pow_mod(root, (prime - 1) / factor, prime) != 1);
        require(generates, format_args!("{} is no primitive root of {}", root, prime))?;
    }
    Ok(())
}

fn main() {
    jury::check(check)
}
