//! The forms of a query: `n`, `n faces` or notation, and then perhaps `a b`; or a comparison.

use ojkit::dice::{Event, Pool, Roll, RollError};
use ojkit::io::{Error, Result};
use ojkit::support::solver::Query;

const USUAL_FACES: u64 = 6;
/// What joins words into one pool. Those that are not signs are here to be refused by name.
const JOINS: [char; 9] = ['+', '-', '\u{2212}', '\u{2013}', '*', '\u{D7}', '/', '\u{F7}', '('];

/// A line that holds a pool alone.
pub(crate) fn pool(query: &mut Query) -> Result<Roll> {
    let line = query.line()?;
    Ok(pool_and_words(query, &line, &[])?.0)
}

/// A line that holds a pool and the ends of a range.
pub(crate) fn pool_and_range(query: &mut Query) -> Result<Event> {
    let line = query.line()?;
    let (roll, words) = pool_and_words(query, &line, &["a", "b"])?;
    // A sign makes sense only where a sum can have one.
    let least = if *roll.sums().start() < 0 { i64::MIN.into() } else { 0 };
    let end = |name, index: usize| {
        let value = query.parse(name, words.get(index).copied(), least..=u64::MAX.into())?;
        Ok(i64::try_from(value).unwrap_or(i64::MAX))
    };
    Ok(Event { sums: end("a", 0)?..=end("b", 1)?, roll })
}

/// A line that compares a pool with a number or another pool.
pub(crate) fn comparison(query: &mut Query) -> Result<Event> {
    Event::from_notation(&query.line()?).map_err(|error| misread(query, &error))
}

/// The pool, and the words after it: at most one for each of `names`.
fn pool_and_words<'a>(
    query: &Query,
    line: &'a str,
    names: &[&'static str],
) -> Result<(Roll, Vec<&'a str>)> {
    let words = |text: &'a str| text.split_ascii_whitespace().collect::<Vec<_>>();
    let (roll, words) = if line.contains(['d', 'D']) {
        let (notation, after) = split_notation(line, names.len());
        (Roll::from_notation(notation).map_err(|error| misread(query, &error))?, words(after))
    } else {
        numbered_pool(query, words(line), names.len())?
    };
    match words.get(names.len()) {
        Some(extra) => {
            let name = format!("after {}", names.last().unwrap_or(&"faces"));
            Err(query.unexpected(&name, "the end of the line", extra))
        }
        None => Ok((roll, words)),
    }
}

/// The notation, and the `fields` after it. In `d4-d6 -2 3` the -2 is a field, since they need it.
fn split_notation(line: &str, fields: usize) -> (&str, &str) {
    let words: Vec<&str> = line.split_ascii_whitespace().collect();
    let is_negative = |word: &str| word.starts_with('-') && word.parse::<i128>().is_ok();
    let is_first_field = |&index: &usize| {
        let word = words[index];
        let is_needed = words.len() - index <= fields && is_negative(word);
        let is_joined = words[index - 1].ends_with(JOINS) || word.starts_with(JOINS) && !is_needed;
        fields > 0 && !is_joined
    };
    let notation = &words[..(1..words.len()).find(is_first_field).unwrap_or(words.len())];
    let rest = notation.iter().fold(line, |rest, word| &rest.trim_ascii_start()[word.len()..]);
    line.split_at(line.len() - rest.len())
}

fn numbered_pool<'a>(
    query: &Query,
    mut words: Vec<&'a str>,
    fields: usize,
) -> Result<(Roll, Vec<&'a str>)> {
    let limit = 1..=i128::from(Pool::MAX_SUMS);
    let count = query.parse("n", words.first().copied(), limit.clone())? as u64;
    words.remove(0);
    // Only the number of fields tells `n a b` from `n faces a b`.
    let faces = match words.len() > fields {
        true => query.parse("faces", Some(words.remove(0)), limit)? as u64,
        false => USUAL_FACES,
    };
    let pool = Pool::checked(&[(count, faces)]).ok_or_else(|| {
        let expected = format!("a pool within the limit of {} sums", Pool::MAX_SUMS);
        query.refuse("pool", expected, format!("{count}d{faces}"))
    })?;
    Ok((pool.into(), words))
}

fn misread(query: &Query, error: &RollError) -> Error {
    let name = format!("column {}: pool", error.column());
    match error.found() {
        "" => query.refuse(&name, error.expected(), "nothing more"),
        found => query.unexpected(&name, error.expected(), found),
    }
}
