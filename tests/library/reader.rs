#[path = "../support/reader_model.rs"]
mod model;

use model::in_pieces;
use ojkit::io::Input;
use ojkit::support::random::Random;

fn input(bytes: &[u8]) -> Input {
    in_pieces(bytes, &[1])
}

#[test]
fn any_bytes_cut_anywhere_read_as_the_model_does() {
    let mut random = Random::new(40);
    for round in 0..1500 {
        let mut bytes = if round % 5 == 0 { b"\xEF\xBB\xBF".to_vec() } else { Vec::new() };
        let (most, oddness) = (random.spread(1, u64::MAX), random.spread(1, 3000));
        for _ in 0..random.spread(0, if round % 50 == 0 { 20_000 } else { 700 }) {
            match random.between(0, 4 * oddness) {
                0 => bytes.push(random.between(0, 255) as u8),
                1 => bytes.push(b"-+\x1A\x0B"[random.between(0, 3) as usize]),
                2 => bytes.extend(vec![b"09 "[round % 3]; random.between(1, 70) as usize]),
                _ => {
                    bytes.extend(random.spread(0, most).to_string().bytes());
                    bytes.extend(
                        [" ", "\n", "\r\n", "\t", " \n\n"][random.between(0, 4) as usize].bytes(),
                    );
                }
            }
        }
        bytes.truncate(bytes.len().saturating_sub(round % 2));
        let sizes: Vec<usize> = (0..3).map(|_| random.spread(1, 70_000) as usize).collect();
        model::check(&bytes, &sizes);
    }
}

#[test]
fn every_width_reaches_its_limits_and_no_further() {
    macro_rules! check {
        ($($int:ty)*) => {$(
            let mut limits = in_pieces(format!("{} {}\n", <$int>::MIN, <$int>::MAX).as_bytes(), &[99]);
            assert_eq!(limits.int::<$int>("x", ..).unwrap(), <$int>::MIN);
            assert_eq!(limits.int::<$int>("x", ..).unwrap(), <$int>::MAX);
            for past in [num_bigint::BigInt::from(<$int>::MIN) - 1, num_bigint::BigInt::from(<$int>::MAX) + 1] {
                assert!(in_pieces(format!("{past}\n").as_bytes(), &[99]).int::<$int>("x", ..).is_err());
            }
        )*};
    }
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn a_fault_names_the_line_the_field_the_range_and_the_text() {
    let message = |bytes| input(bytes).int("n", 1..5u8).unwrap_err().to_string();
    let start = "line 2: n: expected an integer from 1 to below 5, found";
    assert_eq!(message(b"\n5"), format!("{start} \"5\""));
    assert_eq!(message(b"\n"), format!("{start} the end of the input"));
    assert_eq!(message(b"\n\x1B[2J"), format!("{start} \"\\u{{1b}}[2J\""));
    assert!(message(b"\xFF\xFE4\x001\x00").contains("UTF-16"));
}

#[test]
fn a_batch_checks_its_range_and_stops_at_its_count() {
    let text = "5 6\n".repeat(3000) + "5 7\n" + &"5 6\n".repeat(3000);
    let mut count = 0;
    let error = in_pieces(text.as_bytes(), &[9999])
        .rows(6001, ["a", "b"], 5..=6, |batch| count += batch.len());
    assert_eq!(
        error.unwrap_err().to_string(),
        "line 3001: b: expected an integer from 5 to 6, found \"7\""
    );
    assert_eq!(count, 6000);
    let mut rest = in_pieces(text.as_bytes(), &[9999]);
    rest.rows(3000, ["a", "b"], 0..=9, |_| {}).unwrap();
    assert_eq!([rest.word("a").unwrap(), rest.word("b").unwrap()], ["5", "7"]);
}

#[test]
fn words_and_lines_are_text() {
    let mut text = input("\u{FEFF}\r\n eeny  meeny \r\n4 Åsa\x1A".as_bytes());
    assert_eq!(text.text_line("rhyme").unwrap(), "eeny  meeny");
    assert_eq!(text.int("n", 0..).ok(), Some(4));
    assert_eq!(text.word("name").unwrap(), "Åsa");
    assert!(text.word("name").unwrap_err().to_string().ends_with("the end of the input"));
    assert!(input(b"\xC5sa").word("name").unwrap_err().to_string().contains("UTF-8"));
    assert!(Input::new(std::io::repeat(b'1')).int::<u64>("n", ..).is_err());
}

#[test]
fn a_terminator_is_zeros_or_the_end() {
    for (bytes, expected) in
        [(&b"7"[..], Some(7)), (b"0 0 0\n5", None), (b"0\n5", None), (b" ", None)]
    {
        assert_eq!(input(bytes).int_until_zero("n", 9).unwrap(), expected);
    }
    assert!(input(b"0 5").int_until_zero("n", 9).is_err());
    assert!(input(b"10").int_until_zero("n", 9).is_err());
}
