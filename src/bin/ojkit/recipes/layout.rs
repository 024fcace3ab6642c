//! Reading and writing inputs the plain way.

use std::fmt::Display;

/// Panics on anything else: a slow answer runs in a process of its own.
pub(super) fn numbers(text: &str) -> Vec<u64> {
    text.split_whitespace()
        .map(|word| word.parse().expect("the input holds only numbers"))
        .collect()
}

/// The queries of `N` numbers each, after a count.
pub(super) fn after_count<const N: usize>(text: &str) -> Vec<[u64; N]> {
    numbers(text)[1..].as_chunks().0.to_vec()
}

/// The queries of `N` numbers each, up to a 0 or the end.
pub(super) fn until_zero<const N: usize>(text: &str) -> Vec<[u64; N]> {
    numbers(text).as_chunks().0.iter().copied().take_while(|query| query[0] > 0).collect()
}

/// The only query.
pub(super) fn single<const N: usize>(text: &str) -> [u64; N] {
    numbers(text).as_chunks().0[0]
}

pub(super) fn row(values: impl IntoIterator<Item: Display>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ")
}

pub(super) fn line(values: impl IntoIterator<Item: Display>) -> String {
    row(values) + "\n"
}

pub(super) fn lines(values: impl IntoIterator<Item: Display>) -> String {
    values.into_iter().map(|value| format!("{value}\n")).collect()
}

/// A count, and then one to a line.
pub(super) fn counted(values: impl IntoIterator<Item: Display>) -> String {
    let text = lines(values);
    format!("{}\n{text}", text.lines().count())
}

/// A count, and then all on one line.
pub(super) fn counted_row(values: Vec<u64>) -> String {
    format!("{}\n{}", values.len(), line(values))
}

/// The numbers of each line, for inputs whose lines differ in length.
pub(super) fn table(text: &str) -> Vec<Vec<u64>> {
    text.lines().map(numbers).collect()
}

/// The usual input of a data structure: its length and the count of queries, then both.
pub(super) fn with_queries(len: u64, values: String, queries: Vec<String>) -> String {
    line([len, queries.len() as u64]) + &values + &lines(queries)
}
