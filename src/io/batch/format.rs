//! Formats a batch of numbers.

use crate::num::digits;

/// Appends up to `BATCH` numbers, each followed by `separator`.
pub(crate) fn format(values: &[u64], separator: u8, text: &mut Vec<u8>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = crate::cpu::Avx2::detect().filter(|_| values.len() >= 8) {
        return super::format_avx2::format(cpu, values, separator, text);
    }
    format_portably(values, separator, text);
}

/// The same for numbers that are nearly always below 10^8, which takes half the code.
pub(crate) fn format_short(values: &[u32], separator: u8, text: &mut Vec<u8>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = crate::cpu::Avx2::detect().filter(|_| values.len() >= 8) {
        if super::format_avx2::format_short(cpu, values, separator, text) {
            return;
        }
    }
    format_portably(values, separator, text);
}

fn format_portably<T: Copy + Into<u64>>(values: &[T], separator: u8, text: &mut Vec<u8>) {
    for &value in values {
        digits::push(text, false, value.into() as u128);
        text.push(separator);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::io::batch::BATCH;
    use crate::support::random::Random;

    fn check(values: &[u64]) {
        let expected: String = values.iter().map(|value| format!("{} ", value)).collect();
        for kernel in [format, format_portably::<u64>] {
            let mut text = b"kept".to_vec();
            kernel(values, b' ', &mut text);
            assert_eq!(String::from_utf8(text).unwrap(), format!("kept{}", expected));
        }
        if let Ok(values) =
            values.iter().map(|&value| value.try_into()).collect::<Result<Vec<_>, _>>()
        {
            let mut text = Vec::new();
            format_short(&values, b' ', &mut text);
            assert_eq!(String::from_utf8(text).unwrap(), expected);
        }
    }

    #[test]
    fn both_kernels_equal_the_standard_library() {
        crate::cpu::report_skipped_kernel();
        let mut random = Random::new(2);
        for bits in 1..=64 {
            for _ in 0..20 {
                let length = random.between(0, BATCH as u64);
                check(
                    &(0..length)
                        .map(|_| random.spread(0, u64::MAX >> (64 - bits)))
                        .collect::<Vec<_>>(),
                );
            }
        }
        for power in (0..20).map(|exponent| 10u64.pow(exponent)) {
            check(&[power - 1; 9]);
            check(&[0, 1, power - 1, power, power + 1, 0, 0, 9, power]);
        }
        check(&[u64::MAX; BATCH]);
        for top in 1..=1844 {
            let near =
                |base: u64| [base - 1, base, base + 1, base + 99_999_999, base + 100_000_000];
            let middle = random.between(1, 60_000_000) * 100_000_000;
            check(&[near(top * 10u64.pow(16)), near(top * 10u64.pow(16) + middle)].concat());
        }
        let every_group: Vec<u64> = (0..10_000).map(|group| group * 10_001).collect();
        every_group.chunks(BATCH).for_each(check);
    }
}
