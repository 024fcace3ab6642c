//! Division by multiplication.
//!
//! x / 7 is x * ceil(2^66 / 7) >> 66. Rounding the reciprocal up adds less than x / 2^66 to the
//! true quotient; for x below 2^63 that is under 1/7, too little to reach the next integer.

#[derive(Clone, Copy)]
pub(crate) struct Divisor {
    reciprocal: u64,
    shift: u32,
}

impl Divisor {
    /// `divisor` must be at least 2.
    #[inline]
    pub(crate) fn new(divisor: u64) -> Divisor {
        let shift = 63 - (divisor - 1).leading_zeros();
        let reciprocal = ((1u128 << (64 + shift)) - 1) / divisor as u128 + 1;
        Divisor { reciprocal: reciprocal as u64, shift }
    }

    /// `value` must be below 2^63.
    #[inline]
    pub(crate) fn quotient(self, value: u64) -> u64 {
        ((value as u128 * self.reciprocal as u128) >> 64) as u64 >> self.shift
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random::Random;

    #[test]
    fn it_equals_division_on_both_sides_of_a_multiple() {
        let mut random = Random::new(3);
        let most = u64::MAX >> 1;
        for _ in 0..100_000 {
            let divisor = random.spread(2, most);
            let multiple = random.spread(divisor, most) / divisor * divisor;
            for value in [0, multiple - 1, multiple, most] {
                assert_eq!(Divisor::new(divisor).quotient(value), value / divisor);
            }
        }
    }
}
