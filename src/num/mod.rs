//! Modular and big integers, fractions, primes, convolution (NTT), polynomials and linear algebra.
//!
//! ```
//! use ojkit::num::{Mod998244353 as Mint, convolve, factors};
//!
//! assert_eq!(Mint::new(1) / 2 * 6, Mint::new(3));
//! assert_eq!(factors(1001), [7, 11, 13]);
//! let one_plus_x = [Mint::new(1), Mint::new(1)];
//! assert_eq!(convolve(&one_plus_x, &one_plus_x), [1, 2, 1].map(Mint::new));
//! ```

mod algebra;
mod berlekamp_massey;
mod big;
pub(crate) mod convolution;
mod counting;
pub(crate) mod digits;
#[cfg(target_arch = "x86_64")]
pub(crate) mod digits_avx2;
pub(crate) mod divisor;
mod divisor_sums;
mod euclid;
mod floor_sum;
mod fraction;
pub(crate) mod lanes;
mod matrix;
mod modular;
mod multiplicative;
mod poly;
mod primes;
mod primitive;
mod products;
pub(crate) mod recurrence;
mod roots;
mod short_recurrence;
mod stern_brocot;
pub(crate) mod transform;

pub use self::algebra::Gcd;
pub use self::berlekamp_massey::find_recurrence;
pub use self::big::{BigInt, Natural, ParseBigIntError, Precision, Rounding};
pub use self::convolution::{convolve, convolve_exact};
pub use self::counting::{partition_numbers, stirling_first, stirling_second};
pub use self::divisor_sums::{
    gcd_convolution, lcm_convolution, sum_over_divisors, sum_over_multiples, unsum_over_divisors,
    unsum_over_multiples,
};
pub use self::euclid::{chinese_remainder, extended_gcd, gcd, inverse_mod, lcm, mul_mod, pow_mod};
pub use self::floor_sum::floor_sum;
pub use self::fraction::{Fraction, FractionInt, ParseFractionError};
pub use self::matrix::{Matrix, MinPlus, Scalar};
pub use self::modular::{
    Binomials, Constant, DynMod, LucasBinomials, Mod, Mod998244353, Mod1000000007, ModInt, Modulus,
    Operand, Runtime,
};
pub use self::multiplicative::{
    count_primes, mobius_table, multiplicative_sum, multiplicative_table, quotients,
    sum_over_primes, totient_table,
};
pub use self::poly::{Poly, Transformed};
pub use self::primes::{
    LeastFactors, Primes, PrimesIter, discrete_log, divisors, factors, is_prime, nth_root_mod,
    prime_powers, primitive_root, sqrt_mod, totient,
};
pub use self::primitive::Primitive;
pub use self::products::{convolve_wrapping, min_plus_convolution};
pub use self::recurrence::nth_term;
pub use self::roots::{nth_root, square_root};
pub use self::stern_brocot::{nearest_fractions, stern_brocot_search};
