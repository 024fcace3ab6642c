//! The plain twin of `decimal.rs`: a digit at a time, and `Display`.

use super::Natural;

pub(super) fn limb(digits: &[u8]) -> u64 {
    digits.iter().fold(0, |limb, digit| 10 * limb + (digit & 15) as u64)
}

impl Natural {
    pub(crate) fn append_signed(&self, minus: bool, text: &mut Vec<u8>) {
        text.extend(minus.then(|| b'-'));
        text.extend(self.to_string().into_bytes());
    }
}
