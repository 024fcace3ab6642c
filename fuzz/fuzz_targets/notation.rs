//! Any word is refused, or is a pool whose counts add up to its rolls.
#![no_main]

use ojkit::dice::{self, Pool};

libfuzzer_sys::fuzz_target!(|word: &str| {
    if let Ok(pool) = Pool::from_notation(word) {
        let sums = pool.sums();
        assert!(!sums.is_empty());
        if sums.end() - sums.start() < 300 {
            assert_eq!(dice::ways_between(&pool, sums), dice::rolls(&pool));
            let residues = dice::counts(&pool).map(|ways| ways.remainder(1009));
            assert_eq!(dice::counts_modulo_prime(&pool, 1009), Some(residues.collect()));
        }
    }
});
