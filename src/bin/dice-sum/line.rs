//! The forms of a query: `n`, `n faces` or notation, and then perhaps `a b`.

use std::ops::RangeInclusive;

use ojkit::dice::Pool;
use ojkit::io::Result;
use ojkit::support::solver::Query;

const USUAL_FACES: u64 = 6;

/// A line that holds a pool alone.
pub(crate) fn pool(query: &mut Query) -> Result<Pool> {
    Ok(pool_and_words(query, &[])?.0)
}

/// A line that holds a pool and the ends of a range.
pub(crate) fn pool_and_range(query: &mut Query) -> Result<(Pool, RangeInclusive<i64>)> {
    let (pool, words) = pool_and_words(query, &["a", "b"])?;
    // A sign makes sense only where a sum can have one.
    let least = if *pool.sums().start() < 0 { i64::MIN.into() } else { 0 };
    let end = |name, index: usize| {
        let value =
            query.parse(name, words.get(index).map(String::as_str), least..=u64::MAX.into())?;
        Ok(i64::try_from(value).unwrap_or(i64::MAX))
    };
    let range = end("a", 0)?..=end("b", 1)?;
    Ok((pool, range))
}

/// The pool, and the words after it: at most one for each of `names`.
fn pool_and_words(query: &mut Query, names: &[&'static str]) -> Result<(Pool, Vec<String>)> {
    let first = query.word("pool")?;
    if first.contains(['d', 'D']) {
        let pool = Pool::from_notation(&first)
            .map_err(|expected| query.unexpected("pool", expected, &first))?;
        let words = words(query, names.iter().copied())?;
        if names.is_empty() && query.has_field()? {
            let extra = query.word("extra field")?;
            return Err(query.unexpected(
                "after pool",
                "the end of the line (notation has no spaces)",
                &extra,
            ));
        }
        query.end()?;
        return Ok((pool, words));
    }
    let limit = 1..=i128::from(Pool::MAX_SUMS);
    let count = query.parse("n", Some(&first), limit.clone())? as u64;
    let mut words = words(query, ["faces"].iter().chain(names).copied())?;
    // Only the number of fields tells `n a b` from `n faces a b`.
    let faces = match words.len() > names.len() {
        true => query.parse("faces", Some(&words.remove(0)), limit)? as u64,
        false => USUAL_FACES,
    };
    query.end()?;
    let pool = Pool::checked(&[(count, faces)]).ok_or_else(|| {
        let expected = format!("a pool within the limit of {} sums", Pool::MAX_SUMS);
        query.refuse("pool", expected, format!("{count}d{faces}"))
    })?;
    Ok((pool, words))
}

fn words(query: &mut Query, names: impl Iterator<Item = &'static str>) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for name in names {
        if query.has_field()? {
            words.push(query.word(name)?);
        }
    }
    Ok(words)
}
