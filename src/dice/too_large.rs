use std::fmt;

use super::{MAX_DEVIATION, MAX_EXACT_SUMS, MAX_EXACT_WORK};

/// Why a question about a huge pool has no answer. It prints as what was expected instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TooLarge {
    /// The pool is past [`can_count`](super::can_count), as it is in each case below.
    ToCount,
    /// It is past [`MAX_DEVIATION`] too.
    ToBound,
    /// Bounds cannot give so many decimals.
    ForTheDigits,
    /// A probability is so near a rounding boundary that its bounds lie on both sides.
    ToBreakATie,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "a pool within the limit for exact counts (sums <= {} and sums * digits * kinds of die <= {})",
            MAX_EXACT_SUMS, MAX_EXACT_WORK
        )?;
        match self {
            Self::ToCount => Ok(()),
            Self::ToBound => write!(f, ", or a standard deviation <= {}", MAX_DEVIATION),
            Self::ForTheDigits => write!(f, ", or at most about 20 digits"),
            Self::ToBreakATie => write!(
                f,
                ", or a probability that is not all but a tie at this number of digits (try another)"
            ),
        }
    }
}

impl std::error::Error for TooLarge {}
