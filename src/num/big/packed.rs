//! The product of two polynomials with big coefficients, as one product of two numbers.
//!
//! (2x + 3)(4x + 5) is 8x^2 + 22x + 15, and 203 * 405 is 8 22 15: with slots so wide that no
//! coefficient spills, the digits can be read off. This is Kronecker's substitution.

use super::Natural;

impl Natural {
    /// The coefficients of the product. Neither list is empty.
    pub(crate) fn polynomial_product(a: &[&Natural], b: &[&Natural]) -> Vec<Natural> {
        let mut total = Natural::default();
        a.iter().for_each(|&number| total += number);
        let bound = b.iter().max().map(|largest| total.multiplied_by(largest)).unwrap_or_default();
        let slot = bound.limbs.len().max(1);
        let pack = |numbers: &[&Natural]| {
            let mut limbs = vec![0; numbers.len() * slot];
            for (room, number) in limbs.chunks_mut(slot).zip(numbers) {
                room.iter_mut().zip(&number.limbs).for_each(|(to, &limb)| *to = limb);
            }
            trimmed(limbs)
        };
        let product = pack(a).multiplied_by(&pack(b));
        let mut numbers: Vec<_> = product.limbs.chunks(slot).map(|at| trimmed(at.into())).collect();
        numbers.resize(a.len() + b.len() - 1, Natural::default());
        numbers
    }
}

fn trimmed(limbs: Vec<u64>) -> Natural {
    let mut number = Natural { limbs };
    number.trim();
    number
}
