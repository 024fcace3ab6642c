//! Any bytes, cut anywhere, must read as the plain model reads them.
#![no_main]

#[path = "../../tests/support/reader_model.rs"]
mod model;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [short, long, bytes @ ..] = data {
        model::check(bytes, &[usize::from(*short), 64 * usize::from(*long)]);
        let mut input = model::in_pieces(bytes, &[usize::from(*short)]);
        while input.word("word").is_ok() && input.text_line("line").is_ok() {}
    }
});
