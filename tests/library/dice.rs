use num_bigint::BigUint;
use ojkit::dice::{self, NotationError, Pool};
use ojkit::num::{Precision, Rounding};
use ojkit::support::classic::dice::{counts_by_loop, counts_by_recursion};
use ojkit::support::random::Random;

const ROUNDINGS: [Rounding; 3] = [Rounding::Down, Rounding::HalfUp, Rounding::HalfEven];

fn faces(dice: &[(u64, u64)]) -> Vec<usize> {
    dice.iter().flat_map(|&(count, faces)| vec![faces as usize; count as usize]).collect()
}

fn texts<T: ToString>(values: impl IntoIterator<Item = T>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

pub(crate) fn decimal(
    part: &BigUint,
    whole: &BigUint,
    Precision { digits, rounding }: Precision,
) -> String {
    let scaled = part * BigUint::from(10u32).pow(digits as u32);
    let (floor, twice_rest) = (&scaled / whole, &scaled % whole * 2u32);
    let tie_goes_up = rounding == Rounding::HalfUp || floor.bit(0);
    let up = rounding != Rounding::Down
        && (twice_rest > *whole || (twice_rest == *whole && tie_goes_up));
    let text = format!("{:01$}", floor + u32::from(up), digits + 1);
    if digits == 0 { text } else { format!("{}.{}", &text[..1], &text[1..]) }
}

fn probabilities(pool: &Pool, precision: Precision) -> Option<Vec<String>> {
    let mut all = Vec::new();
    dice::probabilities(pool, precision, |text| all.push(text.to_string())).map(|()| all)
}

/// Every small uniform pool, then seeded mixed ones, with their counts by the classic loop.
fn pools() -> impl Iterator<Item = (Pool, Vec<BigUint>)> {
    let mut random = Random::new(30);
    let uniform = (0..=9).flat_map(|count| (1..=10).map(move |faces| vec![(count, faces)]));
    let mixed = (0..60).map(move |_| {
        (0..random.between(1, 4)).map(|_| (random.spread(1, 60), random.spread(1, 25))).collect()
    });
    let special = [vec![(2, 40)], vec![(150, 6)], vec![(200, 2)], vec![(40, 10)], vec![(3, 400)]];
    uniform
        .chain(mixed)
        .chain(special)
        .map(|dice| (Pool::new(&dice), counts_by_loop(&faces(&dice))))
}

#[test]
fn the_classic_methods_agree() {
    assert_eq!(counts_by_recursion(&[4, 4]), [1, 2, 3, 4, 3, 2, 1]);
    for dice in [&[][..], &[1], &[6; 6], &[2, 3, 1, 20, 7]] {
        assert_eq!(counts_by_recursion(dice), counts_by_loop::<u64>(dice));
    }
}

#[test]
fn counts_equal_the_loop() {
    for (pool, expected) in pools() {
        assert_eq!(texts(dice::counts(&pool)), texts(&expected), "{pool:?}");
        assert_eq!(dice::rolls(&pool).to_string(), expected.iter().sum::<BigUint>().to_string());
        assert_eq!(pool.sums().count(), expected.len());
    }
}

/// The largest weights of each recurrence, against the same counts in modular arithmetic.
#[test]
fn counts_at_the_largest_weights_do_not_overflow() {
    let prime = (1 << 61) - 1;
    for dice in [(8, 199_999), (8, 600_000), (3, 1_000_000)] {
        let pool = Pool::new(&[dice]);
        let residues = dice::counts(&pool).map(|ways| ways.remainder(prime));
        assert!(residues.eq(dice::counts_modulo_prime(&pool, prime).unwrap()), "{dice:?}");
    }
}

#[test]
fn limits_are_where_the_manual_puts_them() {
    let can_count = |dice| dice::can_count(&Pool::new(dice));
    assert!(can_count(&[(22_671, 6)]) && !can_count(&[(22_672, 6)]));
    assert!(can_count(&[(1, 5_000_001)]) && !can_count(&[(1, 5_000_002)]));
    assert!(can_count(&[(1000, 6), (1, 1_200_000)]) && !can_count(&[(1000, 6), (1, 1_300_000)]));
    let precision = Precision { digits: 4, rounding: Rounding::HalfUp };
    assert_eq!(dice::probability_between(&Pool::new(&[(19_202, 100)]), 0..=0, precision), None);
}

#[test]
fn modular_counts_equal_the_loop_or_are_declined() {
    for (pool, expected) in pools() {
        for modulus in [1, 2, 6, 7, 101, 101 * 103, 998_244_353, (1 << 63) - 25, (1 << 63) - 1] {
            let invertible = (2..expected.len().div_ceil(2) as u64).all(|t| modulus % t != 0);
            let reduced = invertible.then(|| texts(expected.iter().map(|ways| ways % modulus)));
            assert_eq!(
                dice::counts_modulo_prime(&pool, modulus).map(texts),
                reduced,
                "{pool:?} {modulus}"
            );
        }
    }
}

#[test]
fn many_sizes_equal_a_window_slid_for_each_die() {
    let (mut random, prime) = (Random::new(33), 998_244_353);
    for sizes in [79, 80, 81, 91, 130, 250] {
        let dice: Vec<(u64, u64)> =
            (2..2 + sizes).map(|faces| (random.between(1, 2), faces)).collect();
        let mut expected = vec![1];
        for die in faces(&dice) {
            let entry = |window: &mut u64, t: usize| {
                let gone = t.checked_sub(die).map_or(0, |old| expected[old]);
                *window = (*window + expected.get(t).unwrap_or(&0) + prime - gone) % prime;
                Some(*window)
            };
            expected = (0..expected.len() + die - 1).scan(0, entry).collect();
        }
        assert!(dice::counts_modulo_prime(&Pool::new(&dice), prime) == Some(expected), "{sizes}");
    }
}

#[test]
fn many_sizes_take_any_large_prime() {
    let pool = Pool::new(&(2..90).map(|faces| (1, faces)).collect::<Vec<_>>());
    let residues = dice::counts(&pool).map(|ways| ways.remainder(1_000_000_007));
    assert!(residues.eq(dice::counts_modulo_prime(&pool, 1_000_000_007).unwrap()));
}

#[test]
fn probabilities_are_correctly_rounded() {
    let mut random = Random::new(31);
    for (pool, counts) in pools() {
        let total = counts.iter().sum();
        for rounding in ROUNDINGS {
            for digits in [4, random.between(0, 12), random.between(0, 50)] {
                let precision = Precision { digits: digits as usize, rounding };
                let expected = counts.iter().map(|ways| decimal(ways, &total, precision)).collect();
                assert_eq!(
                    probabilities(&pool, precision),
                    Some(expected),
                    "{pool:?} {precision:?}"
                );
            }
        }
    }
}

#[test]
fn ranges_are_exact_reduced_and_correctly_rounded() {
    let mut random = Random::new(32);
    for (pool, counts) in pools() {
        let total: BigUint = counts.iter().sum();
        for rounding in ROUNDINGS {
            let mut sum =
                || pool.sums().start() - 2 + random.between(0, counts.len() as u64 + 3) as i64;
            let sums = sum()..=sum();
            let ways: BigUint = pool
                .sums()
                .zip(&counts)
                .filter(|(sum, _)| sums.contains(sum))
                .map(|(_, ways)| ways)
                .sum();
            let precision = Precision { digits: random.between(0, 30) as usize, rounding };
            assert_eq!(
                dice::probability_between(&pool, sums.clone(), precision),
                Some(decimal(&ways, &total, precision))
            );
            let (mut divisor, mut rest) = (total.clone(), ways.clone());
            while rest != BigUint::ZERO {
                (divisor, rest) = (rest.clone(), divisor % rest);
            }
            let (above, below) = dice::lowest_terms(&pool, dice::ways_between(&pool, sums));
            assert_eq!(texts([above, below]), texts([ways / &divisor, &total / &divisor]));
        }
    }
}

#[test]
fn a_pool_too_large_to_count_has_the_normal_peak() {
    let pool = Pool::new(&[(50_000, 6)]);
    assert!(!dice::can_count(&pool));
    let precision = |digits| Precision { digits, rounding: Rounding::HalfUp };
    // The Edgeworth series, whose next term is of relative size 1/n^2. 222/175 is minus a die's
    // excess kurtosis.
    let peak = (1.0 - 222.0 / 175.0 / 8.0 / 50_000.0)
        / (std::f64::consts::TAU * 50_000.0 * 35.0 / 12.0).sqrt();
    let found: f64 = dice::probability_between(&pool, 175_000..=175_000, precision(15))
        .unwrap()
        .parse()
        .unwrap();
    assert!((found / peak - 1.0).abs() < 1e-9, "{found} {peak}");
    assert_eq!(probabilities(&pool, precision(50)), None);
    assert_eq!(
        dice::probability_between(&pool, i64::MIN..=i64::MAX, precision(4)).unwrap(),
        "1.0000"
    );
}

/// What `spoj-ae2a` relies on. Each later count is an average of six, so the peak never rises.
#[test]
fn no_sum_of_546_dice_reaches_one_percent() {
    let peak_reaches_one_percent = |count| {
        let counts = counts_by_loop::<BigUint>(&vec![6; count]);
        counts.iter().max().unwrap() * 100u32 >= counts.iter().sum()
    };
    assert!(peak_reaches_one_percent(545) && !peak_reaches_one_percent(546));
}

#[test]
fn throws_equal_the_recurrence() {
    for modulus in [1, 2, 1_000_000_007, u32::MAX] {
        let mut ways = vec![1 % u64::from(modulus)];
        for total in 0..2000 {
            assert_eq!(u64::from(dice::throw_sequences(total, modulus)), ways[total as usize]);
            ways.push(ways.iter().rev().take(6).sum::<u64>() % u64::from(modulus));
        }
    }
}

#[test]
fn notation_is_read_or_refused() {
    assert_eq!(Pool::from_notation("D6+2d6+0"), Ok(Pool::new(&[(3, 6)])));
    assert_eq!(Pool::from_notation("2d6+d8+3").unwrap().sums(), 6..=23);
    assert_eq!(Pool::from_notation("5-2d4-1").unwrap().sums(), -4..=2);
    assert_eq!(Pool::from_notation("3d1").unwrap().sums(), 3..=3);
    assert_eq!(Pool::from_notation("d10000000").unwrap().sums(), 1..=10_000_000);
    assert!(Pool::from_notation("d2-1000000000000000000").is_ok());
    for word in ["", "d", "3", "3d", "+d6", "d6+", "d6++1", "2d6d6", "2 d6", "1.5d6", "d6*2", "٣d6"]
    {
        assert_eq!(Pool::from_notation(word), Err(NotationError::Malformed), "{word}");
    }
    for (word, error) in [
        ("0d6", NotationError::Zero),
        ("d0", NotationError::Zero),
        ("d10000000+d2", NotationError::TooManySums),
        ("1-99999999999999999999d99999999999999999999", NotationError::TooManySums),
        ("d6+1000000000000000001", NotationError::ConstantTooLarge),
        ("d6+99999999999999999999-99999999999999999998", NotationError::ConstantTooLarge),
    ] {
        assert_eq!(Pool::from_notation(word), Err(error), "{word}");
    }
}
