use num_bigint::BigInt;
use ojkit::num::{convolve_exact, nth_term};
use ojkit::prelude::*;
use ojkit::support::random::Random;

use crate::Choices;

const MODULI: [u32; 6] = [1, 2, 998_244_353, 998_244_353, 1_000_000_007, u32::MAX];

fn residues(random: &mut Random, len: usize) -> Vec<DynMod> {
    let is_extreme = random.below(4) == 0;
    (0..len).map(|_| DynMod::new(if is_extreme { -1 } else { random.signed() })).collect()
}

fn each_by_each<A: Copy, Sum: std::iter::Sum>(
    a: &[A],
    b: &[A],
    times: impl Fn(A, A) -> Sum,
) -> Vec<Sum> {
    let len = if a.is_empty() || b.is_empty() { 0 } else { a.len() + b.len() - 1 };
    let terms = |at: usize| (0..=at).filter_map(move |i| Some((*a.get(i)?, *b.get(at - i)?)));
    (0..len).map(|at| terms(at).map(|(a, b)| times(a, b)).sum()).collect()
}

#[test]
fn modular_products_equal_the_definition() {
    let mut random = Random::new(1);
    for round in 0..1200 {
        DynMod::set_modulus(MODULI[round % MODULI.len()]);
        let [a, b] = [(); 2].map(|()| {
            let len = random.spread(0, 257) as usize;
            residues(&mut random, len)
        });
        assert_eq!(convolve(&a, &b), each_by_each(&a, &b, |a, b| a * b));
    }
}

#[test]
fn long_products_equal_the_atcoder_library() {
    let mut random = Random::new(2);
    for len in (9..17).flat_map(|bits| [1 << bits, (1 << bits) + 1]) {
        let [a, b] = [len, len].map(|len| Vec::from_iter((0..len).map(|_| random.signed() >> 41)));
        let expected = ac_library::convolution_i64(&a, &b);
        assert!(convolve_exact(&a, &b).into_iter().eq(expected.iter().map(|&term| term.into())));
        for modulus in [998_244_353, u32::MAX] {
            let reduced = |list: &[i64]| {
                Vec::from_iter(list.iter().map(|&term| DynMod::with_modulus(term, modulus)))
            };
            assert!(convolve(&reduced(&a), &reduced(&b)) == reduced(&expected));
        }
    }
}

/// The prime has no root of unity of this order.
#[test]
fn a_product_may_be_longer_than_2_to_the_23() {
    let len = (1 << 22) + 1;
    let minus_ones = vec![Mod998244353::new(-1); len];
    let triangle = (1..=len as u32).chain((1..len as u32).rev());
    assert!(convolve(&minus_ones, &minus_ones).into_iter().map(|term| term.value()).eq(triangle));
}

#[test]
fn exact_products_equal_big_integers_at_every_size_of_term() {
    let mut random = Random::new(3);
    for round in 0..256 {
        let lists = [round % 64, round / 4 % 56 + 8].map(|shift| {
            let (len, sign) = (
                if round % 8 == 0 { random.below(9) } else { 161 + random.below(60) },
                random.below(3),
            );
            Vec::from_iter((0..len).map(|_| [i64::MIN, i64::MAX, random.signed()][sign] >> shift))
        });
        let found = convolve_exact(&lists[0], &lists[1]).into_iter().map(BigInt::from);
        assert!(found.eq(each_by_each(&lists[0], &lists[1], |a, b| BigInt::from(a) * b)));
    }
}

#[test]
fn terms_equal_stepping_and_matrix_powers() {
    let mut random = Random::new(4);
    for round in 0..420 {
        DynMod::set_modulus(MODULI[round % MODULI.len()]);
        let order = [round / 6, 127, 128, 255][if round < 402 { 0 } else { round / 6 % 3 + 1 }];
        let (mut terms, coefficients) =
            (residues(&mut random, order), residues(&mut random, order));
        while terms.len() < 1100 {
            terms.push(terms.iter().rev().zip(&coefficients).map(|(a, b)| a * b).sum());
        }
        for index in [0, random.below(2 * order + 1), random.below(1100), 1024] {
            assert_eq!(nth_term(&terms[..order], &coefficients, index as u64), terms[index]);
        }
        if (1..40).contains(&order) {
            let (mut step, index) = (Matrix::zeros(order, order), random.spread(0, u64::MAX));
            (1..order).for_each(|at| step[at - 1][at] = DynMod::new(1));
            (0..order).for_each(|at| step[order - 1][at] = coefficients[order - 1 - at]);
            let far = step.pow(index) * Matrix::new(order, 1, terms[..order].to_vec());
            assert_eq!(nth_term(&terms[..order], &coefficients, index), far[0][0]);
        }
    }
}
