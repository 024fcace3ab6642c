//! Printing big numbers by the megabyte.

use super::{Natural, digits};

impl Natural {
    /// Appends its decimal digits to `text`: what it displays as, but several times faster.
    pub fn append_to(&self, text: &mut Vec<u8>) {
        let (&top, rest) = self.limbs.split_last().unwrap_or((&0, &[]));
        digits::push(text, top);
        #[cfg(target_arch = "x86_64")]
        let rest = crate::cpu::Avx2::detect()
            .map_or(rest, |cpu| super::limbs_avx2::append(cpu, rest, text));
        for &limb in rest.iter().rev() {
            text.extend_from_slice(&digits::eight(limb / 100_000_000).to_le_bytes()[4..]);
            text.extend_from_slice(&digits::eight(limb % 100_000_000).to_le_bytes());
        }
    }
}
