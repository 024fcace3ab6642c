mod plain;

use num_bigint::BigInt;

use self::plain::{binomial, convolution, factors, floor_sum, matrix_product, primes, recurrence};
use super::layout::{after_count, counted, line, lines, numbers, row};
use super::{Draw, E9, E18, NTT_PRIME, Recipe};

const OTHER_PRIME: u64 = E9 + 7;

pub(super) const RECIPES: &[Recipe] = &[
    Recipe {
        name: "yosupo-convolution-mod",
        generate: |draw| polynomials(draw, NTT_PRIME),
        worst: |draw| polynomials(draw.at_most(), NTT_PRIME),
        answer: |input| convolution(input, NTT_PRIME),
        checker: None,
    },
    Recipe {
        name: "yosupo-convolution-mod-1000000007",
        generate: |draw| polynomials(draw, OTHER_PRIME),
        worst: |draw| polynomials(draw.at_most(), OTHER_PRIME),
        answer: |input| convolution(input, OTHER_PRIME),
        checker: None,
    },
    Recipe {
        name: "yosupo-kth-term-of-linearly-recurrent-sequence",
        generate: sequence,
        worst: |draw| sequence(draw.at_most()),
        answer: recurrence,
        checker: None,
    },
    Recipe {
        name: "yosupo-binomial-coefficient-prime-mod",
        generate: |draw| {
            let least = draw.value(2, E9);
            choices(draw, least)
        },
        worst: |draw| choices(draw.at_most(), NTT_PRIME),
        answer: |input| {
            let numbers = numbers(input);
            lines(numbers[2..].chunks(2).map(|query| binomial(query[0], query[1]) % numbers[1]))
        },
        checker: None,
    },
    Recipe {
        name: "yosupo-sum-of-floor-of-linear",
        generate: lines_and_lengths,
        worst: |draw| lines_and_lengths(draw.at_most()),
        answer: |input| lines(after_count(input).into_iter().map(floor_sum)),
        checker: None,
    },
    Recipe {
        name: "yosupo-factorize",
        generate: |draw| {
            counted(draw.many(100, |draw| {
                let part = draw.value(1, E9);
                part * draw.size(1, E9)
            }))
        },
        worst: |draw| {
            let count = draw.scaled(100);
            let mut prime = || prime_from(draw.uniform(E9 / 10 * 9, E9 - 100));
            counted((0..count).map(|_| prime() * prime()))
        },
        answer: |input| {
            lines(after_count(input).into_iter().map(|[n]| {
                let primes = factors(n);
                row([primes.len() as u64].into_iter().chain(primes))
            }))
        },
        checker: None,
    },
    Recipe {
        name: "yosupo-enumerate-primes",
        generate: |draw| {
            let limit = draw.size(1, 22_360) * draw.size(1, 22_360);
            // At most a million are printed.
            let step = draw.value(limit / 18_000_000 + 1, limit);
            line([limit, step, draw.value(0, step - 1)])
        },
        worst: |draw| line([draw.scaled(500_000_000), 27, 0]),
        answer: primes,
        checker: None,
    },
    Recipe {
        name: "yosupo-matrix-product",
        generate: matrices,
        worst: |draw| matrices(draw.at_most()),
        answer: matrix_product,
        checker: None,
    },
    Recipe {
        name: "yosupo-multiplication-of-big-integers",
        generate: |draw| {
            counted(draw.many(20, |draw| {
                row([(); 2].map(|()| {
                    let len = draw.size(1, 316) * draw.size(1, 316);
                    digits(draw, len)
                }))
            }))
        },
        worst: |draw| counted([row([draw.scaled(2_000_000); 2].map(|len| digits(draw, len)))]),
        answer: |input| {
            let factors: Vec<BigInt> = input
                .split_whitespace()
                .skip(1)
                .map(|word| word.parse().expect("an integer"))
                .collect();
            lines(factors.chunks(2).map(|pair| &pair[0] * &pair[1]))
        },
        checker: None,
    },
];

/// As often near the modulus as near 0.
fn residues(draw: &mut Draw, count: u64, modulus: u64) -> String {
    let is_high = draw.sign() < 0;
    line(
        (0..count)
            .map(|_| draw.value(0, modulus - 1))
            .map(|x| if is_high { modulus - 1 - x } else { x }),
    )
}

fn polynomials(draw: &mut Draw, modulus: u64) -> String {
    let (n, m) = (draw.size(1, 1 << 19), draw.size(1, 1 << 19));
    line([n, m]) + &residues(draw, n, modulus) + &residues(draw, m, modulus)
}

fn sequence(draw: &mut Draw) -> String {
    let order = draw.size(1, 100_000);
    line([order, draw.value(0, E18)])
        + &residues(draw, order, NTT_PRIME)
        + &residues(draw, order, NTT_PRIME)
}

fn prime_from(least: u64) -> u64 {
    (least..).find(|&n| factors(n).len() == 1).expect("there is no last prime")
}

fn choices(draw: &mut Draw, least_modulus: u64) -> String {
    let modulus = prime_from(least_modulus);
    let most = draw.size(0, modulus.min(10_000_000) - 1);
    let queries = draw.many(1_000_000, |draw| {
        let n = draw.uniform(0, most);
        row([n, draw.uniform(0, most.min(n + 2))])
    });
    line([queries.len() as u64, modulus]) + &lines(queries)
}

fn lines_and_lengths(draw: &mut Draw) -> String {
    counted(draw.many(100_000, |draw| {
        let (n, m) = (draw.size(1, E9).min(E9), draw.value(1, E9));
        row([n, m, draw.uniform(0, m - 1), draw.uniform(0, m - 1)])
    }))
}

fn matrices(draw: &mut Draw) -> String {
    let most = draw.scaled(1 << 20).isqrt();
    let [n, m, k] = [(); 3].map(|()| draw.size(1, 1024).min(most));
    let rows =
        [(n, m), (m, k)].into_iter().flat_map(|(height, width)| vec![width; height as usize]);
    line([n, m, k]) + &rows.map(|width| residues(draw, width, NTT_PRIME)).collect::<String>()
}

/// Runs of nines and zeros make long carries.
fn digits(draw: &mut Draw, len: u64) -> String {
    let (low, high) = [(0, 9), (9, 9), (0, 1), (0, 9)][len as usize % 4];
    let digits: String =
        (0..len).map(|_| char::from(b'0' + draw.uniform(low, high) as u8)).collect();
    match digits.trim_start_matches('0') {
        "" => "0".to_string(),
        digits => format!("{}{digits}", if draw.sign() < 0 { "-" } else { "" }),
    }
}
