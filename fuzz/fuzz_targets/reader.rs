//! Any bytes, cut anywhere, must read as the plain model reads them.
#![no_main]

#[path = "../../tests/support/reader_model.rs"]
mod model;

use ojkit::io::{Fixed, Print};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [short, long, bytes @ ..] = data {
        model::check(bytes, &[usize::from(*short), 64 * usize::from(*long)]);
        let mut input = model::in_pieces(bytes, &[usize::from(*short)]);
        while input.bytes().is_ok() && input.raw_line().is_ok() && input.text_line("line").is_ok() {
        }
        // Printing is held to `format!` on the same bytes.
        for word in bytes.as_chunks().0.iter().map(|&word| i128::from_le_bytes(word)) {
            let fixed = Fixed(f64::from_bits(word as u64), usize::from(*short % 24));
            let (mut text, number) = (Vec::new(), word >> (*long % 128));
            number.print(&mut text);
            fixed.print(&mut text);
            assert_eq!(text, format!("{number}{:.*}", fixed.1, fixed.0).as_bytes());
        }
    }
});
