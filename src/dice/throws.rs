//! Sequences of throws with a given total.
//!
//! The last throw is 1 to 6, so f(n) = f(n-1) + ... + f(n-6): f(n) is the coefficient of x^n in
//! 1 / (1 - x - ... - x^6). Multiplying a fraction P(x)/Q(x) above and below by Q(-x) leaves only
//! even powers below, so only the terms above with n's parity matter, and n halves.

/// How many sequences of throws of a six-sided die add up to `total`, modulo `modulus`.
///
/// Takes O(log total). Panics if `modulus` is 0.
///
/// ```
/// assert_eq!(ojkit::dice::throw_sequences(8, 1_000_000_007), 125);
/// ```
pub fn throw_sequences(mut total: u64, modulus: u32) -> u32 {
    let modulus = modulus as i128;
    let mut above = [1 % modulus, 0, 0, 0, 0, 0, 0];
    let mut below = [1, -1, -1, -1, -1, -1, -1];
    while total > 0 {
        // The terms of `factor` times below(-x) that have this parity.
        let half_product = |factor: [i128; 7], parity: usize| {
            let mut product = [0; 7];
            for (i, &a) in factor.iter().enumerate() {
                for (j, &b) in below.iter().enumerate().filter(|(j, _)| (i + j) % 2 == parity) {
                    product[(i + j) / 2] += if j % 2 == 0 { a * b } else { -a * b };
                }
            }
            product.map(|term| term.rem_euclid(modulus))
        };
        above = half_product(above, total as usize % 2);
        below = half_product(below, 0);
        total /= 2;
    }
    above[0] as u32
}
