//! Guess a number below 100
//!
//! - Limits: unknown
//! - Interactive: yes

use ojkit::prelude::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    for guess in 0..100 {
        output.line(guess);
        if input.read::<String>()? == "yes" {
            break;
        }
    }
    Ok(())
}

fn main() {
    io::run(solve)
}
