//! Multiplicative functions: tables of them, and sums far beyond any table.

mod prime_count;
mod quotients;
mod sums;
mod table;

pub use self::prime_count::count_primes;
pub use self::quotients::quotients;
pub use self::sums::{multiplicative_sum, sum_over_primes};
pub use self::table::{mobius_table, multiplicative_table, totient_table};

/// The square root of `n`, which must be within the limit of the sums.
#[track_caller]
fn limited_root(n: u64) -> usize {
    assert!(n < 1 << 48, "{} is past the limit of 2^48 - 1", n);
    super::square_root(n) as usize
}
