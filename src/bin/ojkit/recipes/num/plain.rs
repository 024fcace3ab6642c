//! Number theory and algebra straight from their definitions.

use num_bigint::BigUint;

use crate::recipes::NTT_PRIME;
use crate::recipes::layout::{line, single, table};

fn product(a: &[u64], b: &[u64], modulus: u64) -> Vec<u64> {
    let mut product = vec![0; a.len() + b.len() - 1];
    for (i, x) in a.iter().enumerate() {
        b.iter().zip(&mut product[i..]).for_each(|(y, sum)| *sum = (*sum + x * y) % modulus);
    }
    product
}

pub(super) fn convolution(input: &str, modulus: u64) -> String {
    let rows = table(input);
    line(product(&rows[1], &rows[2], modulus))
}

/// Writes x^k in the first d powers of x, where x^d stands for what the recurrence says.
pub(super) fn recurrence(input: &str) -> String {
    let rows = table(input);
    let (index, first, coefficients) = (rows[0][1], &rows[1], &rows[2]);
    let mut weights = vec![1];
    for bit in (0..64 - index.leading_zeros()).rev() {
        weights = product(&weights, &weights, NTT_PRIME);
        if index >> bit & 1 == 1 {
            weights.insert(0, 0);
        }
        while weights.len() > first.len() {
            let top = weights.pop().unwrap_or(0);
            let lower = weights.iter_mut().rev().zip(coefficients);
            lower.for_each(|(weight, factor)| *weight = (*weight + top * factor) % NTT_PRIME);
        }
    }
    line([dot(weights.iter().zip(first))])
}

fn dot<'a>(pairs: impl Iterator<Item = (&'a u64, &'a u64)>) -> u64 {
    pairs.fold(0, |sum, (a, b)| (sum + a * b) % NTT_PRIME)
}

pub(super) fn matrix_product(input: &str) -> String {
    let rows = table(input);
    let (a, b) = rows[1..].split_at(rows[0][0] as usize);
    let entry =
        |row: &[u64], column: usize| dot(row.iter().zip(b.iter().map(|other| &other[column])));
    a.iter().map(|row| line((0..b[0].len()).map(|column| entry(row, column)))).collect()
}

pub(super) fn binomial(n: u64, k: u64) -> BigUint {
    (0..k).fold(BigUint::from(1u8), |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}

pub(super) fn floor_sum([n, m, a, b]: [u64; 4]) -> u64 {
    (0..n).map(|i| (a * i + b) / m).sum()
}

/// By trial division.
pub(super) fn factors(mut n: u64) -> Vec<u64> {
    let (mut primes, mut divisor) = (Vec::new(), 2);
    while divisor * divisor <= n {
        if n.is_multiple_of(divisor) {
            primes.push(divisor);
            n /= divisor;
        } else {
            divisor += 1;
        }
    }
    primes.extend((n > 1).then_some(n));
    primes
}

pub(super) fn primes(input: &str) -> String {
    let [limit, step, first] = single(input);
    let primes: Vec<u64> =
        (2..=limit).filter(|&n| (2..=n.isqrt()).all(|divisor| n % divisor > 0)).collect();
    let chosen: Vec<_> = primes.iter().skip(first as usize).step_by(step as usize).collect();
    line([primes.len(), chosen.len()]) + &line(chosen)
}
