//! Any line is refused at a place within it, or has weights for its sums and a chance in 0..=1.
#![no_main]

use ojkit::dice::{Event, Pool, Roll, RollError};
use ojkit::num::Natural;

fn check_place(line: &str, error: RollError) {
    let rest: String = line.chars().skip(error.column() - 1).collect();
    assert!(rest.starts_with(error.found()) && !error.expected().is_empty());
}

/// Many dice or faces may take seconds, even for few sums.
fn is_small(line: &str, roll: &Roll) -> bool {
    let sums = roll.sums();
    assert!(!sums.is_empty());
    let mut numbers = line.split(|symbol: char| !symbol.is_ascii_digit());
    sums.end() - sums.start() < 100 && numbers.all(|number| number.len() < 3)
}

libfuzzer_sys::fuzz_target!(|line: &str| {
    let roll = Roll::from_notation(line);
    if let Ok(pool) = Pool::from_notation(line) {
        assert_eq!(roll.as_ref().unwrap().as_pool(), Some(&pool));
    }
    match roll {
        Ok(roll) if is_small(line, &roll) => {
            let weights: Vec<Natural> = roll.counts().unwrap().collect();
            assert_eq!(weights.len(), roll.sums().count());
            assert!(weights[0] > 0.into() && weights[weights.len() - 1] > 0.into());
        }
        Ok(_) => {}
        Err(error) => check_place(line, error),
    }
    match Event::from_notation(line) {
        Ok(event) if is_small(line, &event.roll) => {
            let (above, below) = event.fraction().unwrap();
            assert!(above <= below);
        }
        Ok(_) => {}
        Err(error) => check_place(line, error),
    }
});
