//! A plain model of the reader, shared by the property tests and the fuzzer.

use std::io::Read;

use ojkit::io::{Input, Integer};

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

/// The values before the first bad or missing field, and that field's line.
fn model<T: Integer>(bytes: &[u8]) -> (Vec<T>, usize) {
    let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    let (mut values, mut number) = (Vec::new(), 0);
    for line in bytes.split(|&byte| byte == b'\n') {
        number += 1;
        for field in
            line.split(|byte| b" \t\r\x0B\x0C\x1A".contains(byte)).filter(|field| !field.is_empty())
        {
            match String::from_utf8_lossy(field).parse() {
                Ok(value) if field.len() <= 64 && field[0] != b'+' => values.push(value),
                _ => return (values, number),
            }
        }
    }
    (values, number)
}

fn check_ints<T: Integer + std::fmt::Debug>(bytes: &[u8], sizes: &[usize]) {
    let (expected, line) = model::<T>(bytes);
    let mut input = in_pieces(bytes, sizes);
    for value in expected {
        assert_eq!(input.int::<T>("x", ..).unwrap(), value);
    }
    let message = input.int::<T>("x", ..).unwrap_err().to_string();
    assert!(message.starts_with(&format!("line {line}: x: ")), "{message}");
    assert!(!message.contains(char::is_control), "{message:?}");
}

/// Checks every way of reading numbers from `bytes`, cut into reads of `sizes`.
pub(crate) fn check(bytes: &[u8], sizes: &[usize]) {
    check_ints::<u8>(bytes, sizes);
    check_ints::<u64>(bytes, sizes);
    check_ints::<i64>(bytes, sizes);
    check_ints::<i128>(bytes, sizes);
    let (expected, line) = model::<u64>(bytes);
    let mut values = Vec::new();
    let result = in_pieces(bytes, sizes)
        .rows(u64::MAX, ["a", "b"], 0..=u64::MAX, |batch| values.extend_from_slice(batch));
    assert_eq!(values, expected[..expected.len() / 2 * 2]);
    let place = format!("line {line}: {}: ", ["a", "b"][expected.len() % 2]);
    assert!(result.unwrap_err().to_string().starts_with(&place));
}
