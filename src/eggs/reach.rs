//! How many floors a budget settles.
//!
//! With 3 drops and 2 eggs, the results can read SSS, SSB, SBS, BSS, SBB, BSB or BB: seven ways to
//! break at most two, which tell apart the seven outcomes of 6 floors. In general, one floor for
//! each way to choose between 1 and `eggs` of the drops.

/// C(drops, 1) + ... + C(drops, eggs), or `u64::MAX` if that is less.
pub(super) fn reach(drops: u64, eggs: u64) -> u64 {
    let (mut ways, mut floors) = (1u128, 0u128);
    for broken in 1..=eggs.min(drops) {
        ways = ways * (drops - broken + 1) as u128 / broken as u128;
        floors += ways;
        if floors >= u64::MAX as u128 {
            return u64::MAX;
        }
    }
    floors as u64
}
