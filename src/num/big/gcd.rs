//! The greatest common divisor of big numbers, by the half-gcd.
//!
//! The first steps of Euclid's algorithm on 98765 and 43210 are those on 987 and 432, so they can be
//! found on the short numbers, as a matrix, and taken on the long ones at once. The top half of two
//! numbers is enough to take a quarter off them, and doing that twice halves them. Any such matrix
//! has an inverse in integers, so even a wrong step keeps the gcd.

use super::BigInt;

/// From so many limbs, the top ones are halved as big numbers.
const MANY: usize = 16;

/// Two rows. The first column is the two numbers, and any others take the same steps.
struct Rows([Vec<BigInt>; 2]);

impl BigInt {
    /// The greatest common divisor, which is never negative, in O(n log² n) for n digits.
    ///
    /// ```
    /// # use ojkit::contest::*;
    /// assert_eq!(BigInt::from(-12).gcd(&BigInt::from(18)), 6);
    /// ```
    pub fn gcd(&self, other: &BigInt) -> BigInt {
        let mut rows = Rows([vec![self.clone()], vec![other.clone()]]);
        rows.put_in_order();
        while rows.0[1][0].limbs() > 0 {
            if let Some(pair) = rows.0[0][0].size.as_wide().zip(rows.0[1][0].size.as_wide()) {
                return crate::num::gcd(pair.0, pair.1).into();
            }
            rows.divide();
            rows.halve();
        }
        rows.0[0].swap_remove(0)
    }
}

impl Rows {
    /// Goes on until the lesser number has about half the limbs that the greater has now.
    fn halve(&mut self) {
        let len = self.0[0][0].limbs();
        let target = len / 2 + 2;
        while self.0[1][0].limbs() > target {
            let (greater, lesser) = (self.0[0][0].limbs(), self.0[1][0].limbs());
            let kept = (2 * (greater - target)).min(len / 2);
            let matrix = if kept >= MANY {
                self.steps_of_top(greater - kept)
            } else {
                self.steps_of_words()
            };
            self.take(&matrix);
            // Those steps make no headway when the next quotient is large.
            if self.0[1][0].limbs() >= lesser {
                self.divide();
            }
        }
    }

    fn steps_of_top(&self, dropped: usize) -> [[BigInt; 2]; 2] {
        let row = |at: usize| vec![self.0[at][0].lowered(dropped), (1 - at).into(), at.into()];
        let mut top = Rows([row(0), row(1)]);
        top.halve();
        top.0.map(|row| [row[1].clone(), row[2].clone()])
    }

    /// The steps of the top three limbs, while those are well above the matrix (Lehmer's method).
    fn steps_of_words(&self) -> [[BigInt; 2]; 2] {
        let dropped = self.0[0][0].limbs() - 3;
        let [mut greater, mut lesser] =
            [0, 1].map(|at| self.0[at][0].size.leading(dropped) as i128);
        let (mut first, mut second, floor) = ([1, 0], [0, 1], (greater as f64).sqrt() as i128);
        while lesser > floor {
            let (quotient, rest) = (greater / lesser, greater % lesser);
            let next = [0, 1].map(|at| first[at] - quotient * second[at]);
            first = std::mem::replace(&mut second, next);
            greater = std::mem::replace(&mut lesser, rest);
        }
        [first, second].map(|row| row.map(BigInt::from))
    }

    fn take(&mut self, matrix: &[[BigInt; 2]; 2]) {
        let row = |[a, b]: &[BigInt; 2]| {
            let columns = self.0[0].iter().zip(&self.0[1]);
            columns.map(|(x, y)| a.signed_product(x).plus(&b.signed_product(y))).collect()
        };
        self.0 = [row(&matrix[0]), row(&matrix[1])];
        self.put_in_order();
    }

    /// One of Euclid's steps.
    fn divide(&mut self) {
        let [first, second] = &mut self.0;
        if let Some((quotient, rest)) = first[0].div_rem(&second[0]) {
            first[0] = rest;
            for (own, other) in first.iter_mut().zip(second.iter()).skip(1) {
                *own = own.minus(&quotient.signed_product(other));
            }
            self.0.swap(0, 1);
        }
    }

    /// Makes neither number negative, and the first the greater.
    fn put_in_order(&mut self) {
        for row in self.0.iter_mut().filter(|row| row[0].is_negative()) {
            row.iter_mut().for_each(|entry| *entry = BigInt::default().minus(entry));
        }
        if self.0[0][0] < self.0[1][0] {
            self.0.swap(0, 1);
        }
    }
}
