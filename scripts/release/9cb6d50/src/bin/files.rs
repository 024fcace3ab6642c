//! The mean of a throw
//!
//! - Limits: 2.5 s, 64 MB
//! - Checker: float:1e-6
//! - Input file: mean.in
//! - Output file: mean.out

use ojkit::prelude::*;

fn solve(input: &mut Input, output: &mut Output) -> io::Result {
    let thrown: String = input.read()?;
    output.line(Fixed(f64::from(mylib::FACES[&*thrown] + 1) / 2.0, 6));
    Ok(())
}

fn main() {
    io::run_on_files(Some("mean.in"), Some("mean.out"), solve)
}
