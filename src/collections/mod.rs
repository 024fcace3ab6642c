//! A set whose members are found by rank.

mod node;
mod ranked_set;
#[cfg(target_arch = "x86_64")]
mod ranked_set_avx2;

pub(crate) use self::ranked_set::RankedSet;
