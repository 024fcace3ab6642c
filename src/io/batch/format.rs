//! Formats a batch of numbers.

use super::Spelling;
use crate::num::digits;

/// Appends `count` numbers, which is `BATCH` at most.
#[inline]
pub(crate) fn format(count: usize, number: impl Fn(usize) -> Spelling, text: &mut Vec<u8>) {
    #[cfg(all(target_arch = "x86_64", not(feature = "plain-blocks")))]
    if let Some(cpu) = crate::cpu::Avx2::detect().filter(|_| count >= 8) {
        return super::format_avx2::format(cpu, count, number, text);
    }
    format_portably(count, number, text);
}

#[inline]
fn format_portably(count: usize, number: impl Fn(usize) -> Spelling, text: &mut Vec<u8>) {
    for Spelling { minus, size, after } in (0..count).map(number) {
        digits::push(text, minus, size.into());
        if after > 0 {
            text.push(after);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::io::batch::BATCH;
    use crate::support::random::Random;

    fn check(values: &[u64]) {
        let number =
            |at: usize| Spelling { minus: at % 5 == 1, size: values[at], after: b" \n\0"[at % 3] };
        let plainly = |at: usize| {
            format!(
                "{}{}{}",
                ["", "-"][number(at).minus as usize],
                values[at],
                [" ", "\n", ""][at % 3]
            )
        };
        let expected = format!("kept{}", (0..values.len()).map(plainly).collect::<String>());
        let (mut fast, mut portable) = (b"kept".to_vec(), b"kept".to_vec());
        format(values.len(), number, &mut fast);
        format_portably(values.len(), number, &mut portable);
        assert_eq!([fast, portable].map(|text| String::from_utf8(text).unwrap()), [&*expected; 2]);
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
        for long in [100_000_000, 10u64.pow(19), u64::MAX] {
            check(&(0..500).map(|at| if at % 17 == 6 { long } else { at }).collect::<Vec<_>>());
        }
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
