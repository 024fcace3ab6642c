//! Polynomials and series against their definitions, by plain products.

use ojkit::contest::*;
use ojkit::num::Transformed;
use ojkit::support::random::Random;

use crate::{Choices, refused};

type P = Poly<DynMod>;

/// The transform's own prime, others that need three, the greatest that fits, and some below a length.
const PRIMES: [u32; 7] = [998_244_353, 1_000_000_007, 4_294_967_291, 2, 3, 37, 257];
/// On both sides of the thresholds, at 16 and 32, and of the doublings.
const LENGTHS: [usize; 17] = [0, 1, 2, 3, 15, 16, 17, 31, 32, 33, 37, 64, 65, 100, 128, 129, 258];

fn under_each_prime(seed: u64, mut test: impl FnMut(&mut Random, usize, usize)) {
    let mut random = Random::new(seed);
    for prime in PRIMES {
        DynMod::set_modulus(prime);
        for len in LENGTHS.into_iter().cycle().take(3 * LENGTHS.len()) {
            let other =
                if random.below(2) == 0 { len } else { LENGTHS[random.below(LENGTHS.len())] };
            test(&mut random, len, other);
        }
    }
}

/// Now and then all -1, or with runs of zeros at its ends.
fn any(random: &mut Random, len: usize) -> P {
    let (kind, kept) = (random.below(6), random.range(len));
    Poly::new((0..len).map(|at| match kind {
        0 => -1,
        1 => random.signed() * kept.contains(&at) as i64,
        _ => random.between(0, 1 << 40) as i64,
    }))
}

fn starting(first: i32, rest: P) -> P {
    std::iter::once(DynMod::new(first)).chain(rest.iter().skip(1).copied()).collect()
}

fn times(a: &[DynMod], b: &[DynMod], len: usize) -> P {
    let mut product = Poly::new(vec![0; len]);
    for (shift, x) in a.iter().enumerate().take(len) {
        product[shift..].iter_mut().zip(b).for_each(|(sum, y)| *sum += x * y);
    }
    product
}

/// By Horner's rule.
fn substituted(outer: &P, inner: &P, len: usize) -> P {
    let step =
        |sum: P, &term: &DynMod| (times(inner, &sum, len) + Poly::new([term])).truncated(len);
    outer.iter().rev().fold(Poly::new(vec![0; len]), step)
}

#[test]
fn operators_and_kept_transforms_equal_plain_products() {
    under_each_prime(1, |random, len, other| {
        let (a, b, x) = (any(random, len), any(random, other), DynMod::new(random.signed()));
        assert_eq!(&a * &b, times(&a, &b, len + other));
        assert_eq!((&a + &b).evaluate(x), a.evaluate(x) + b.evaluate(x));
        assert_eq!((&a * x - &b).evaluate(x), a.evaluate(x) * x + (-&b).evaluate(x));
        assert_eq!([&a, &b, &a].into_iter().sum::<P>(), &a * DynMod::new(2) + &b);
        let (three, constant) = (DynMod::new(3), Poly::new([x]));
        assert_eq!(
            [&a * 3, &a + x, a.clone() - 3],
            [&a * three, &a + constant, &a - Poly::new([3])]
        );
        assert!(x == 0 || (&a / x * x).into_iter().eq(a.iter().copied()));
        let kept = Transformed::new(&a, random.below(2 * len + 1));
        let wrapped = |period: usize| {
            let mut sums = vec![DynMod::new(0); period];
            times(&a, &b, len + other)
                .iter()
                .enumerate()
                .for_each(|(at, term)| sums[at % period] += term);
            sums
        };
        assert_eq!(kept.convolve(&b), wrapped(kept.period()));
        assert_eq!(
            kept.clone().convolve_with(&Transformed::new(&b, 32)),
            wrapped(kept.period().min(32))
        );

        let lens =
            Vec::from_iter((0..len / 4).map(|_| random.spread(other.min(1) as u64, 12) as usize));
        let factors = Vec::from_iter(lens.into_iter().map(|len| any(random, len)));
        let plain = factors
            .iter()
            .fold(Poly::new([1]), |all, next| times(&all, next, all.len() + next.len()));
        assert_eq!(factors.iter().product::<P>(), plain);
    });
}

#[test]
fn quotients_multiply_back() {
    under_each_prime(2, |random, len, other| {
        let (a, b) = (any(random, len), any(random, other));
        let quotients = [(b.inverse(len), &Poly::new([1])), (a.series_quotient(&b, len), &a)];
        for (quotient, above) in quotients {
            let back = quotient.map(|quotient| (quotient.len(), times(&quotient, &b, len)));
            assert_eq!(back, (b.coefficient(0) != 0).then(|| (len, above.truncated(len))));
        }
        let long = any(random, len + other);
        assert_eq!(long.div_rem(&b).is_some(), b.degree().is_some());
        if let Some((quotient, rest)) = long.div_rem(&b) {
            assert!(
                rest.degree() < b.degree()
                    && [&quotient, &rest]
                        .iter()
                        .all(|part| part.last().is_none_or(|&top| top != 0))
            );
            assert_eq!(times(&quotient, &b, len + other) + &rest, long);
            assert_eq!((&long / &b, &long % &b), (quotient, rest));
        }
    });
}

#[test]
fn log_and_exp_solve_their_differential_equation() {
    under_each_prime(3, |random, len, other| {
        let exists = len <= DynMod::new(0).modulus() as usize;
        let (f, h) = (starting(1, any(random, other)), starting(0, any(random, other)));
        assert_eq!(
            (f.log(len).is_some(), h.exp(len).is_some(), h.log(len), f.exp(len)),
            (exists, exists, None, None)
        );
        for (f, h) in
            [f.log(len).map(|h| (f.truncated(len), h)), h.exp(len).map(|f| (f, h.truncated(len)))]
                .into_iter()
                .flatten()
        {
            assert!(f.len() == len && h.len() == len && (len == 0 || f[0] == 1 && h[0] == 0));
            assert_eq!(f.derivative(), times(&f, &h.derivative(), len.saturating_sub(1)));
            assert_eq!(h.derivative().integral(), Some(h));
        }
    });
}

#[test]
fn powers_and_roots_equal_plain_products() {
    under_each_prime(4, |random, len, other| {
        let (f, small) = (any(random, other), random.below(10) as u64);
        for exponent in [small, if len < 70 { random.spread(0, u64::MAX) } else { 9 }] {
            let plain = (0..64 - exponent.leading_zeros()).rev().fold(
                Poly::new([1]).truncated(len),
                |half, bit| {
                    let square = times(&half, &half, len);
                    if exponent >> bit & 1 == 1 { times(&square, &f, len) } else { square }
                },
            );
            assert_eq!(*f.pow(exponent, len), *plain);
        }
        let square = times(&f, &f, len);
        let root = square.sqrt(len).unwrap();
        assert_eq!((root.len(), times(&root, &root, len)), (len, square));
        let whole = times(&f, &f, 2 * other).sqrt(len).unwrap();
        assert!(whole == f.truncated(len) || whole == -f.truncated(len));
        assert!(f.sqrt(len).is_none_or(|root| times(&root, &root, len) == f.truncated(len)));
    });
    assert_eq!([[0, 1], [3, 0]].map(|terms| Poly::<Mod<7>>::new(terms).sqrt(2)), [None, None]);
}

#[test]
fn shifts_and_compositions_equal_horners_rule() {
    under_each_prime(5, |random, len, other| {
        let (len, offset) = (len.min(129), random.signed());
        let (outer, inner) =
            (any(random, other.min(65)), starting(random.below(2) as i32, any(random, len)));
        assert_eq!(*outer.compose(&inner, len), *substituted(&outer, &inner, len));
        assert_eq!(
            *inner.taylor_shift(offset),
            *substituted(&inner, &Poly::new([offset, 1]), inner.len())
        );
    });
}

#[test]
fn many_points_equal_one_at_a_time() {
    under_each_prime(6, |random, len, other| {
        let (f, xs, ys) = (any(random, other), any(random, len), any(random, len));
        assert_eq!(f.evaluate_all(&xs), Vec::from_iter(xs.iter().map(|x| f.evaluate(x))));
        for xs in [xs, Poly::new(0..len)] {
            let through = Poly::interpolate(&xs, &ys);
            assert_eq!(through.is_some(), Coordinates::new(&xs).len() == len);
            assert!(through.is_none_or(
                |f| f.len() == len && xs.iter().zip(&ys).all(|(x, &y)| f.evaluate(x) == y)
            ));
        }
    });
}

#[test]
fn modulo_one_everything_is_zero() {
    let zero = Poly::<Mod<1>>::new([1; 70]);
    assert_eq!(
        [&zero * &zero, zero.pow(9, 70), zero.taylor_shift(1), zero.compose(&zero, 70)]
            .map(|f| f.degree()),
        [None; 4]
    );
    assert_eq!((zero.inverse(70).unwrap().len(), zero.evaluate_all(&zero).len()), (70, 70));
}

fn follows(terms: &[DynMod], rule: &[DynMod]) -> bool {
    terms.windows(rule.len() + 1).all(|run| {
        run[rule.len()] == run.iter().rev().skip(1).zip(rule).map(|(a, b)| a * b).sum::<DynMod>()
    })
}

#[test]
fn a_found_recurrence_is_the_shortest() {
    DynMod::set_modulus(3);
    let lists = |len: usize| {
        (0..3usize.pow(len as u32))
            .map(move |code| Poly::new((0..len as u32).map(|at| code / 3usize.pow(at))))
    };
    for terms in (0..7).flat_map(lists) {
        let shortest = (0..).flat_map(lists).find(|rule| follows(&terms, rule)).unwrap();
        assert!(
            follows(&terms, &find_recurrence(&terms))
                && find_recurrence(&terms).len() == shortest.len()
        );
    }
    under_each_prime(7, |random, len, _| {
        let series =
            any(random, len).series_quotient(&starting(1, any(random, len + 1)), 3 * len).unwrap();
        let rule = find_recurrence(&series[..2 * len]);
        assert!(rule.len() <= len && follows(&series, &rule));
    });
}

#[test]
fn counts_equal_their_recurrences() {
    for modulus in [998_244_353, 4_294_967_291, 151, 12, 1] {
        DynMod::set_modulus(modulus);
        let (mut partitions, mut first, mut second) =
            (P::new([1]).truncated(151), P::new([1]), P::new([1]));
        for n in 0..150 {
            assert_eq!(
                (partition_numbers(n), stirling_first(n)),
                (partitions[..=n].to_vec(), first.to_vec())
            );
            assert!(modulus == 12 || stirling_second(n) == *second);
            (n + 1..151)
                .for_each(|sum| partitions[sum] = partitions[sum] + partitions[sum - n - 1]);
            let before = |row: &P, k: usize| row.coefficient(k.wrapping_sub(1));
            first = (0..n + 2).map(|k| before(&first, k) + first.coefficient(k) * n).collect();
            second = (0..n + 2).map(|k| before(&second, k) + second.coefficient(k) * k).collect();
        }
    }
}

#[test]
fn misuse_is_refused() {
    let (f, zero) = (Poly::<Mod<7>>::new([1, 1]), Poly::new([0]));
    refused("divided by zero", || &f / &zero);
    refused("divided by zero", || &f % &zero);
    refused("2^24", || f.inverse(usize::MAX));
    refused("2^24", || f.exp(1 << 25));
    refused("2^24", || f.pow(2, 1 << 25));
    refused("2^23", || f.compose(&f, 1 << 24));
    refused("2^25", || Transformed::new(&f, usize::MAX));
    refused("a y for each x", || Poly::interpolate(&f, &zero));
    refused("2^24", || -> Vec<Mod<7>> { partition_numbers(usize::MAX) });
    refused("below every prime", || -> Vec<Mod<7>> { stirling_second(7) });
    refused("no inverse", || find_recurrence(&[Mod::<4>::new(2)]));
    DynMod::set_modulus(7);
    refused("mixed", || Transformed::new(&[DynMod::with_modulus(1, 5)], 1));
}
