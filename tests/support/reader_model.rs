//! A plain model of the reader, shared by the property tests and the fuzzer.

use std::fmt::Debug;
use std::io::Read;
use std::str::FromStr;

use ojkit::io::{Input, Integer, Readable, Result, Usize1};

/// A reader over `bytes` that hands them out in reads of these sizes, over and over.
pub(crate) fn in_pieces(bytes: &[u8], sizes: &[usize]) -> Input {
    struct Pieces(std::io::Cursor<Vec<u8>>, std::iter::Cycle<std::vec::IntoIter<usize>>);
    impl Read for Pieces {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let size = self.1.next().unwrap().clamp(1, buffer.len());
            self.0.read(&mut buffer[..size])
        }
    }
    Input::new(Pieces(std::io::Cursor::new(bytes.to_vec()), Vec::from(sizes).into_iter().cycle()))
}

fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes)
}

/// The values before the first bad or missing field, and that field's line.
fn model<T>(bytes: &[u8], parse: impl Fn(&str) -> Option<T>) -> (Vec<T>, usize) {
    let (mut values, mut number) = (Vec::new(), 0);
    for line in without_mark(bytes).split(|&byte| byte == b'\n') {
        number += 1;
        let fields = line.split(|byte| b" \t\r\x0B\x0C\x1A".contains(byte));
        for field in fields.filter(|field| !field.is_empty()) {
            match str::from_utf8(field).ok().filter(|text| !text.contains('\0')).and_then(&parse) {
                Some(value) => values.push(value),
                None => return (values, number),
            }
        }
    }
    (values, number)
}

/// What `read` takes.
fn parsed<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok().filter(|_| text.len() <= 4096)
}

/// What `int` takes: less than `str::parse` does.
fn plain_integer<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok().filter(|_| text.len() <= 64 && !text.starts_with('+'))
}

/// Values are compared as they show, which tells every two floats apart but for a NaN's sign.
fn check_fields<T: Debug>(
    (bytes, sizes): (&[u8], &[usize]),
    parse: impl Fn(&str) -> Option<T>,
    read: impl Fn(&mut Input) -> Result<T>,
) {
    let (expected, line) = model(bytes, parse);
    let mut inputs = [in_pieces(bytes, sizes), in_pieces(bytes, sizes)];
    inputs[1].read_ahead();
    let messages = inputs.map(|mut input| {
        for value in &expected {
            assert_eq!(format!("{:?}", read(&mut input).unwrap()), format!("{value:?}"));
        }
        read(&mut input).unwrap_err().to_string()
    });
    let [message, ahead] = &messages;
    assert!(message.starts_with(&format!("line {line}: ")) && message == ahead, "{messages:?}");
    assert!(!message.contains(char::is_control), "{message:?}");
}

/// Checks that `read` gives what `str::parse` does, up to a fault on the same line.
pub(crate) fn check_read<T: Readable + FromStr + Debug>(bytes: &[u8], sizes: &[usize]) {
    check_fields::<T>((bytes, sizes), parsed, Input::read);
}

fn check_integers<T: Integer + Readable + Debug>(bytes: &[u8], sizes: &[usize]) {
    check_read::<T>(bytes, sizes);
    check_fields::<T>((bytes, sizes), plain_integer, |input| input.int("x", ..));
}

fn check_rows(bytes: &[u8], sizes: &[usize]) {
    let (expected, line) = model(bytes, plain_integer::<u64>);
    let mut values = Vec::new();
    let result = in_pieces(bytes, sizes)
        .rows(u64::MAX, ["a", "b"], 0..=u64::MAX, |batch| values.extend_from_slice(batch));
    assert_eq!(values, expected[..expected.len() / 2 * 2]);
    let place = format!("line {line}: {}: ", ["a", "b"][expected.len() % 2]);
    assert!(result.unwrap_err().to_string().starts_with(&place));
}

fn check_raw_lines(bytes: &[u8], sizes: &[usize]) {
    let text = without_mark(bytes).split(|&byte| byte == 0x1A).next().unwrap_or_default();
    let text = text.iter().map(|&byte| char::from(byte)).collect::<String>();
    let mut input = in_pieces(bytes, sizes);
    for line in text.replace("\r\n", "\n").split_terminator(['\r', '\n']) {
        let line = String::from_utf8(line.chars().map(|byte| byte as u8).collect());
        let line = line.ok().filter(|line| !line.contains('\0'));
        assert!(input.has_line().unwrap());
        assert_eq!(input.raw_line().ok(), line);
        if line.is_none() {
            return;
        }
    }
    assert!(!input.has_line().unwrap() && input.raw_line().is_err());
}

/// Checks every way of reading `bytes`, cut into reads of `sizes`.
pub(crate) fn check(bytes: &[u8], sizes: &[usize]) {
    check_integers::<u8>(bytes, sizes);
    check_integers::<i32>(bytes, sizes);
    check_integers::<u64>(bytes, sizes);
    check_integers::<i64>(bytes, sizes);
    check_integers::<u128>(bytes, sizes);
    check_integers::<i128>(bytes, sizes);
    check_read::<f32>(bytes, sizes);
    check_read::<f64>(bytes, sizes);
    check_read::<char>(bytes, sizes);
    check_fields((bytes, sizes), |text| Some(text.to_string()), Input::read);
    let index = |text: &str| parsed::<usize>(text)?.checked_sub(1).map(Usize1);
    check_fields((bytes, sizes), index, Input::read);
    check_rows(bytes, sizes);
    check_raw_lines(bytes, sizes);
}
