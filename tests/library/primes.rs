use ojkit::num::{LeastFactors, Primes, divisors, factors, gcd, is_prime, prime_powers, totient};
use ojkit::support::random::Random;

use crate::Choices;

fn by_trial(mut n: u64) -> Vec<u64> {
    let mut primes = Vec::new();
    while let Some(prime) =
        (*primes.last().unwrap_or(&2)..=n.isqrt()).find(|&d| n.is_multiple_of(d))
    {
        primes.push(prime);
        n /= prime;
    }
    primes.extend((n > 1).then_some(n));
    primes
}

#[test]
fn every_small_number_equals_trial_division() {
    let table = LeastFactors::up_to(100_000);
    for n in 1..=100_000 {
        let primes = by_trial(n);
        assert_eq!((factors(n), is_prime(n)), (primes.clone(), primes.len() == 1));
        assert!(table.factors(n as usize).map(|prime| prime as u64).eq(primes));
    }
    for n in 1..1000 {
        assert!(divisors(n).into_iter().eq((1..=n).filter(|d| n % d == 0)));
        assert_eq!(totient(n), (1..=n).filter(|&k| gcd(k, n) == 1).count() as u64);
        assert!(LeastFactors::up_to(n as usize).factors(n as usize).eq(table.factors(n as usize)));
    }
    assert!(!is_prime(0));
}

#[test]
fn products_of_known_primes_fall_apart() {
    let mut random = Random::new(1);
    let mut primes: Vec<u64> =
        (0..3000).flat_map(|_| by_trial(random.spread(2, u32::MAX.into())).pop()).collect();
    primes.extend((u64::from(u32::MAX) - 300..1 << 32).filter(|&n| by_trial(n).len() == 1));
    for _ in 0..6000 {
        let (mut n, mut expected, mut prime) =
            (1u64, Vec::new(), primes[random.below(primes.len())]);
        while let Some(more) = n.checked_mul(prime) {
            n = more;
            expected.push(prime);
            if random.below(3) > 0 {
                prime = primes[random.below(primes.len())];
            }
        }
        expected.sort();
        assert_eq!((factors(n), is_prime(n)), (expected.clone(), expected.len() == 1));
        assert!(
            prime_powers(n)
                .into_iter()
                .eq(expected.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as u32)))
        );
    }
}

/// The least composites that pass for the first few prime bases, and the numbers just below 2^64.
#[test]
fn strong_pseudoprimes_and_the_top_of_the_range_are_told_apart() {
    for n in [
        2047,
        1_373_653,
        25_326_001,
        3_215_031_751,
        4_759_123_141,
        2_152_302_898_747,
        3_474_749_660_383,
        341_550_071_728_321,
        3_825_123_056_546_413_051,
    ] {
        assert_eq!((is_prime(n), factors(n)), (false, by_trial(n)));
    }
    for n in u64::MAX - 300..=u64::MAX {
        let passes = |base: u8| {
            num_bigint::BigUint::from(base).modpow(&(n - 1).into(), &n.into()) == 1u8.into()
        };
        assert_eq!(is_prime(n), [2, 3, 5, 7].into_iter().all(passes));
        assert_eq!(factors(n).iter().filter(|&&prime| is_prime(prime)).product::<u64>(), n);
    }
}

/// With p and 2p - 1 both prime, their product often passes the Miller-Rabin test for base 2.
#[test]
fn products_that_pass_for_base_two_are_not_prime() {
    let passes = |n: u64| [1, n - 1].contains(&ojkit::num::pow_mod(2, n / 2, n));
    for start in [50_000, 1_000_000, 3_000_000_000] {
        let factors = (start..start + 20_000).filter(|&p| p % 4 == 1 && passes(p * (2 * p - 1)));
        let products = factors.filter(|&p| by_trial(p) == [p]).map(|p| p * (2 * p - 1));
        let products = Vec::from_iter(products);
        assert!(products.len() > 10 && !products.into_iter().any(is_prime));
    }
    assert!(!is_prime((1093 * 3511u64).pow(2)));
}

#[test]
fn the_sieve_equals_the_plain_one_at_every_limit_and_past_several_segments() {
    const MOST: usize = 25_000_000;
    let (mut is_crossed, mut plain, mut random) =
        (vec![false; MOST + 1], Vec::new(), Random::new(2));
    for n in 2..=MOST {
        if !is_crossed[n] {
            plain.push(n as u64);
            (n * n..=MOST).step_by(n).for_each(|multiple| is_crossed[multiple] = true);
        }
    }
    let larger: Vec<u64> = (0..60).map(|_| random.spread(1000, 2_000_000)).collect();
    for limit in (0..1000).chain(larger).chain([173 * 173, 30 << 18, MOST as u64]) {
        let (sieve, expected) =
            (Primes::up_to(limit), &plain[..plain.partition_point(|&prime| prime <= limit)]);
        assert!(sieve.iter().eq(expected.iter().copied()), "{limit}");
        let (skipped, step) = (random.below(6), random.spread(1, 200) as usize);
        assert!(
            sieve.iter().skip(skipped).step_by(step).eq(expected
                .iter()
                .copied()
                .skip(skipped)
                .step_by(step))
        );
        assert_eq!(sieve.iter().skip(step).count(), expected.len().saturating_sub(step));
        assert!(
            (limit.saturating_sub(40)..=limit)
                .all(|n| sieve.contains(n) == expected.binary_search(&n).is_ok())
        );
    }
}
