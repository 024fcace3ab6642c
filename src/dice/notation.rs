//! Dice notation, such as `2d6+d8-1`.

use std::fmt;

use super::Pool;

pub(super) const MAX_CONSTANT: u64 = 1_000_000_000_000_000_000;

/// Why a word is not a pool. It prints as what was expected instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotationError {
    /// It is not terms like `3d6`, `d8` and `2` joined by `+` or `-`, with a die among them.
    Malformed,
    /// A term has no dice or no faces.
    Zero,
    /// It passes [`Pool::MAX_SUMS`].
    TooManySums,
    /// Its constants, without their signs, add up to more than 10^18.
    ConstantTooLarge,
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Malformed => write!(f, "dice notation such as 3d6 or 2d6+d8+3"),
            Self::Zero => write!(f, "at least one die and one face in each term"),
            Self::TooManySums => {
                write!(f, "a pool within the limit of {} sums and dice", Pool::MAX_SUMS)
            }
            Self::ConstantTooLarge => write!(f, "constants within the limit of {}", MAX_CONSTANT),
        }
    }
}

impl std::error::Error for NotationError {}

impl Pool {
    /// Reads dice notation, in either letter case. Dice and constants may be added or subtracted.
    ///
    /// For spaces and modifiers there is [`Roll`](super::Roll), which makes a larger bundle.
    ///
    /// ```
    /// assert_eq!(ojkit::dice::Pool::from_notation("2d6-D4+1").unwrap().sums(), -1..=12);
    /// ```
    pub fn from_notation(word: &str) -> Result<Pool, NotationError> {
        let (mut dice, mut shift, mut constants) = (Vec::new(), 0i128, 0u64);
        let is_sign = |symbol| symbol == '+' || symbol == '-';
        let signs = std::iter::once("+").chain(word.matches(is_sign));
        for (sign, term) in signs.zip(word.to_ascii_lowercase().split(is_sign)) {
            if let Some((count, faces)) = term.split_once('d') {
                let count = if count.is_empty() { 1 } else { number(count)? };
                let faces = number(faces)?;
                if count == 0 || faces == 0 {
                    return Err(NotationError::Zero);
                } else if count.max(faces) > Pool::MAX_SUMS {
                    return Err(NotationError::TooManySums);
                } else if sign == "-" {
                    // Minus a d4 is -4..=-1, which is a d4 less 5.
                    shift -= (count * (faces + 1)) as i128;
                }
                dice.push((count, faces));
            } else {
                let constant = number(term)?;
                constants = constants.saturating_add(constant);
                shift += if sign == "-" { -(constant as i128) } else { constant as i128 };
            }
        }
        if dice.is_empty() {
            return Err(NotationError::Malformed);
        } else if constants > MAX_CONSTANT {
            return Err(NotationError::ConstantTooLarge);
        }
        let mut pool = Pool::checked(&dice).ok_or(NotationError::TooManySums)?;
        pool.least += shift as i64;
        Ok(pool)
    }
}

/// A number too long for 64 bits is past every limit, so it may stand as the largest.
fn number(digits: &str) -> Result<u64, NotationError> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(NotationError::Malformed);
    }
    Ok(digits.parse().unwrap_or(u64::MAX))
}
