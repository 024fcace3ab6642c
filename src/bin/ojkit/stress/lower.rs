use anyhow::Result;

/// Offers `accepts` ever better values from `least` up to below `value`.
///
/// Failing is seldom monotonic, so the few smallest are tried in turn before bisecting.
pub(super) fn lower(
    least: u64,
    value: u64,
    mut accepts: impl FnMut(u64) -> Result<bool>,
) -> Result<()> {
    let few = value.min(least + 8);
    for candidate in least..few {
        if accepts(candidate)? {
            return Ok(());
        }
    }
    let (mut low, mut high) = (few, value);
    while low < high {
        let middle = low.midpoint(high);
        if accepts(middle)? { high = middle } else { low = middle + 1 }
    }
    Ok(())
}
