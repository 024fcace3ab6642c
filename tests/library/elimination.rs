//! Linear algebra against Leibniz's formula, a textbook elimination and multiplying back.

use ojkit::contest::*;
use ojkit::support::random::Random;

use crate::models::subsets;
use crate::{Choices, refused};

/// Of any rank, and often with many zeros.
fn any_integers(random: &mut Random, height: usize, width: usize) -> Matrix<i64> {
    let (rank, rarity) = (random.below(2 * height.min(width) + 1), 1 + random.below(3));
    let mut draw = |height, width| {
        let entries = (0..height * width)
            .map(|_| (random.below(7) as i64 - 3) * (random.below(rarity) == 0) as i64);
        Matrix::new(height, width, entries.collect())
    };
    if rank > height.min(width) {
        draw(height, width)
    } else {
        &draw(height, rank) * &draw(rank, width)
    }
}

fn recast<T: ojkit::num::Scalar>(matrix: &Matrix<i64>, cast: impl Fn(i64) -> T) -> Matrix<T> {
    let (height, width) = matrix.shape();
    Matrix::new(height, width, matrix.rows().flatten().map(|&entry| cast(entry)).collect())
}

fn leibniz(matrix: &Matrix<i64>) -> i64 {
    let (mut order, mut sum) = (Vec::from_iter(0..matrix.shape().0), 0);
    loop {
        let product: i64 = matrix.rows().zip(&order).map(|(row, &at)| row[at]).product();
        sum += if order.inversions() % 2 == 0 { product } else { -product };
        if !order.next_permutation() {
            return sum;
        }
    }
}

/// The reduced echelon form, the rank, and the determinant if it is square.
fn textbook(matrix: &Matrix<DynMod>) -> (Vec<Vec<DynMod>>, usize, DynMod) {
    let (mut rows, mut rank, mut product) =
        (Vec::from_iter(matrix.rows().map(<[_]>::to_vec)), 0, DynMod::new(1));
    for column in 0..matrix.shape().1 {
        let Some(found) = (rank..rows.len()).find(|&row| rows[row][column] != 0) else {
            product *= 0;
            continue;
        };
        rows.swap(rank, found);
        product *= if found == rank { rows[rank][column] } else { -rows[rank][column] };
        let pivot = Vec::from_iter(rows[rank].iter().map(|entry| entry / rows[rank][column]));
        for row in &mut rows {
            *row = row.iter().zip(&pivot).map(|(own, other)| own - other * row[column]).collect();
        }
        rows[rank] = pivot;
        rank += 1;
    }
    (rows, rank, product)
}

fn shapes(seed: u64) -> impl Iterator<Item = (Matrix<i64>, Random)> {
    let small =
        (0..7).flat_map(|height| (0..7).map(move |width| (height, width))).cycle().take(490);
    let shapes =
        small.chain((0..24).map(|size| (size, size))).chain([(40, 9), (9, 70), (45, 45), (66, 66)]);
    shapes.zip(1000 * seed..).map(|((height, width), seed)| {
        let mut random = Random::new(seed);
        (any_integers(&mut random, height, width), random)
    })
}

#[test]
fn elimination_modulo_a_prime_equals_the_textbooks() {
    for prime in [2, 3, 998_244_353, 2_147_483_647, 4_294_967_291] {
        DynMod::set_modulus(prime);
        for (integers, mut random) in shapes(prime.into()) {
            let (matrix, (height, width)) = (recast(&integers, DynMod::new), integers.shape());
            let (form, rank, determinant) = textbook(&matrix);
            assert!(matrix.row_echelon().rows().eq(&form) && matrix.matrix_rank() == rank);
            let mut any = |len| Vec::from_iter((0..len).map(|_| DynMod::new(random.signed())));
            for targets in [&matrix * any(width), any(height)] {
                let entries = matrix
                    .rows()
                    .zip(&targets)
                    .flat_map(|(row, &target)| [row, &[target]].concat());
                let solved = matrix.solve_linear(&targets);
                assert_eq!(
                    solved.is_some(),
                    textbook(&Matrix::new(height, width + 1, entries.collect())).1 == rank
                );
                let Some((solution, basis)) = solved else { continue };
                assert!(
                    &matrix * solution == targets
                        && basis.iter().all(|free| (&matrix * free).iter().all(|&sum| sum == 0))
                );
                assert_eq!(
                    [basis.len(), textbook(&Matrix::from_rows(&basis)).1],
                    [width - rank; 2]
                );
            }
            if height == width {
                assert_eq!(
                    [matrix.determinant(), matrix.determinant_any_modulus()],
                    [determinant; 2]
                );
                let back = matrix.inverse().map(|inverse| &matrix * &inverse);
                assert_eq!(back, (rank == height).then(|| Matrix::identity(height)));
                let polynomial = Poly::from(matrix.characteristic_polynomial());
                assert_eq!((polynomial.len(), polynomial[height]), (height + 1, DynMod::new(1)));
                for x in any(3) {
                    assert_eq!(
                        polynomial.evaluate(x),
                        textbook(&(Matrix::identity(height) * x - &matrix)).2
                    );
                }
            }
        }
    }
}

#[test]
fn any_modulus_gives_the_integer_determinant() {
    let mut random = Random::new(1);
    for size in (0..7).cycle().take(700) {
        let integers = any_integers(&mut random, size, size);
        let exact = leibniz(&integers);
        for modulus in [1, 2, 4, 12, 360, 1 << 31, u32::MAX] {
            DynMod::set_modulus(modulus);
            assert_eq!(recast(&integers, DynMod::new).determinant_any_modulus(), exact);
        }
    }
}

#[test]
fn reals_in_any_units_agree_with_fractions() {
    for (integers, mut random) in
        shapes(2).filter(|(matrix, _)| matrix.shape().0 * matrix.shape().1 < 50)
    {
        let (exact, (height, width)) =
            (recast(&integers, |entry| Fraction::from(entry as i128)), integers.shape());
        let units =
            Vec::from_iter((0..height).map(|_| 0.7 * 10f64.powi(random.below(41) as i32 - 20)));
        let mut reals = recast(&integers, |entry| entry as f64);
        (0..height).for_each(|row| reals[row].iter_mut().for_each(|entry| *entry *= units[row]));
        let is_near = |real: &f64, exact: &Fraction<i128>| {
            (real - exact.to_f64()).abs() < 1e-8 * real.abs().max(1.0)
        };
        let are_near = |reals: &[f64], exact: &[Fraction<i128>]| {
            reals.iter().zip(exact).all(|(a, b)| is_near(a, b))
        };
        assert_eq!(reals.matrix_rank(), exact.matrix_rank());
        assert!(
            reals.row_echelon().rows().zip(exact.row_echelon().rows()).all(|(a, b)| are_near(a, b))
        );
        let mut any = |len| Vec::from_iter((0..len).map(|_| random.signed() % 5));
        for targets in [&integers * any(width), any(height)] {
            let real = reals.solve_linear(&Vec::from_iter(
                targets.iter().zip(&units).map(|(&b, unit)| b as f64 * unit),
            ));
            let exact = exact
                .solve_linear(&Vec::from_iter(targets.iter().map(|&b| Fraction::from(b as i128))));
            assert_eq!(real.is_some(), exact.is_some(), "{integers:?} {targets:?} {units:?}");
            assert!(real.zip(exact).is_none_or(|(real, exact)| are_near(&real.0, &exact.0)));
        }
        if height == width {
            assert_eq!(exact.determinant(), leibniz(&integers) as i128);
            assert!(is_near(
                &(reals.determinant() / units.iter().product::<f64>()),
                &exact.determinant()
            ));
            let polynomial = recast(&integers, |entry| entry as f64).characteristic_polynomial();
            let sign = if height % 2 == 0 { 1.0 } else { -1.0 };
            assert!((sign * polynomial[0] - leibniz(&integers) as f64).abs() < 1e-3);
        }
    }
}

#[test]
fn a_real_determinant_takes_nothing_for_zero() {
    let triangular = Matrix::from_rows(&[[1.0, 1.0, 0.0], [0.0, 1.0, 1e12], [0.0, 0.0, 1.0]]);
    let nearly_singular = Matrix::from_rows(&[[1e6, 999_999.0], [1_000_001.0, 1e6]]);
    assert!(
        [triangular, nearly_singular]
            .iter()
            .all(|matrix| (matrix.determinant() - 1f64).abs() < 1e-3)
    );
}

#[test]
fn packed_bits_equal_the_integers_modulo_two() {
    DynMod::set_modulus(2);
    let packed = |entries: &[DynMod]| BitSet::from_iter(entries.iter().map(|&entry| entry == 1));
    let rows = |matrix: &Matrix<DynMod>| {
        let mut bits = BitMatrix::zeros(matrix.shape().0, matrix.shape().1);
        matrix.rows().enumerate().for_each(|(at, row)| bits[at] = packed(row));
        bits
    };
    for (integers, mut random) in shapes(3) {
        let (matrix, (height, width)) = (recast(&integers, DynMod::new), integers.shape());
        let (bits, mut any) =
            (rows(&matrix), |len| Vec::from_iter((0..len).map(|_| DynMod::new(random.below(2)))));
        assert_eq!(bits.matrix_rank(), textbook(&matrix).1);
        assert_eq!(&bits * &rows(&matrix.transpose()), rows(&(&matrix * &matrix.transpose())));
        assert!(
            height != width || bits.inverse() == matrix.inverse().map(|inverse| rows(&inverse))
        );
        for targets in [&matrix * any(width), any(height)] {
            let plain = matrix
                .solve_linear(&targets)
                .map(|(x, basis)| (packed(&x), basis.iter().map(|free| packed(free)).collect()));
            assert_eq!(bits.solve_linear(&packed(&targets)), plain);
        }
    }
}

#[test]
fn a_xor_basis_equals_trying_every_subset() {
    let mut random = Random::new(4);
    for (len, mask) in (0..9).cycle().zip([0, 7, 31, 7 << 61 | 3, !0].into_iter().cycle()).take(900)
    {
        let numbers = Vec::from_iter((0..len).map(|_| random.signed() as u64 & mask));
        let span =
            Coordinates::from_iter(subsets(&numbers).map(|some| some.iter().fold(0, |a, b| a ^ b)));
        let (basis, x) =
            (XorBasis::from_iter(numbers.iter().copied()), random.signed() as u64 & mask);
        assert!(
            (0..).map_while(|rank| basis.nth(rank)).eq(span.iter().copied())
                && 1 << basis.rank() == span.len()
        );
        assert_eq!(
            (Some(basis.min_xor(x)), Some(basis.max_xor(x))),
            (span.iter().map(|y| x ^ y).min(), span.iter().map(|y| x ^ y).max())
        );
        assert_eq!([basis.contains(x), !basis.clone().insert(x)], [span.contains(&x); 2]);
        assert_eq!(basis, span.iter().copied().collect());
    }
    assert_eq!(XorBasis::from_iter((0..64).map(|bit| !0 << bit)).nth(u64::MAX), Some(u64::MAX));
}

#[test]
fn misuse_is_refused() {
    let wide = Matrix::<Mod<4>>::zeros(1, 2);
    refused("square", || wide.determinant());
    refused("square", || wide.determinant_any_modulus());
    refused("square", || wide.inverse());
    refused("square", || wide.characteristic_polynomial());
    refused("a target for each row", || wide.solve_linear(&[]));
    refused("no inverse", || Matrix::from_rows(&[[Mod::<4>::new(2)]]).determinant());
    refused("differ in length", || BitMatrix::from_rows(vec![BitSet::new(1), BitSet::new(2)]));
    refused("square", || BitMatrix::zeros(1, 2).inverse());
    refused("cannot meet", || &BitMatrix::zeros(1, 2) * &BitMatrix::zeros(1, 2));
    refused("a target for each row", || BitMatrix::zeros(1, 2).solve_linear(&BitSet::new(2)));
}
