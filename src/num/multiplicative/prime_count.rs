//! Counting primes without listing them.
//!
//! After the sieve has crossed out the multiples of 2, the prime 3 crosses out of 2..=n just 3 times
//! each survivor from 3 to n/3. So the count for n needs only that for n/3, and only the quotients
//! of n ever come up (Lucy's method). Of those, n/i is needed again only if i has no prime that is
//! done, and few i are so rough.

use super::limited_root;

/// The prime-counting function: how many primes are at most `n`, in O(n^(3/4) / log n).
///
/// Panics unless `n` is below 2^48.
///
/// ```
/// # use ojkit::contest::*;
/// assert_eq!(count_primes(1_000_000_000), 50_847_534);
/// ```
#[doc(alias = "prime_pi", alias = "Lucy", alias = "Meissel-Lehmer")]
#[track_caller]
pub fn count_primes(n: u64) -> u64 {
    let root = limited_root(n);
    // The survivors from 2 up to v, and up to n/i.
    let mut small: Vec<u32> = (0..=root as u32).map(|v| v.saturating_sub(1)).collect();
    let mut large: Vec<u64> =
        (0..=root as u64 + 1).map(|i| (n / i.max(1)).saturating_sub(1)).collect();
    let mut rough: Vec<u32> = (1..=root as u32).collect();
    for prime in 2..=root {
        let (smaller, share) = (small[prime - 1], n / prime as u64);
        if small[prime] == smaller {
            continue;
        }
        rough.retain(|&i| i as u64 * prime as u64 <= share && i % prime as u32 != 0);
        for i in rough.iter().map(|&i| i as usize) {
            let survivors = match i * prime {
                multiple if multiple <= root => large[multiple],
                _ => small[(share / i as u64) as usize].into(),
            };
            large[i] -= survivors - smaller as u64;
        }
        for quotient in (prime..root / prime + 1).rev() {
            let crossed = small[quotient] - smaller;
            small[quotient * prime..].iter_mut().take(prime).for_each(|count| *count -= crossed);
        }
    }
    large[1]
}
