//! Primes and factors.

mod curves;
mod factor;
mod least_factors;
mod logarithms;
mod lucas;
mod montgomery;
mod primality;
mod sieve;
mod sqrt_mod;
mod trial;
#[cfg_attr(feature = "plain-primes", path = "wheel_plain.rs")]
mod wheel;

pub use self::factor::{divisors, factors, prime_powers, totient};
pub use self::least_factors::LeastFactors;
pub use self::logarithms::{discrete_log, nth_root_mod, primitive_root};
pub use self::primality::is_prime;
pub use self::sieve::{Primes, PrimesIter};
pub use self::sqrt_mod::sqrt_mod;
