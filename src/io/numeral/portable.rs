/// What `sse2::digits` gives.
pub(super) fn digits(bytes: &[u8; 32], minus: bool) -> (u64, usize) {
    let minus = minus as usize;
    let run = bytes[16 + minus..].iter().take_while(|byte| byte.is_ascii_digit());
    run.fold((0, minus), |(value, count), digit| (value * 10 + (digit & 15) as u64, count + 1))
}
