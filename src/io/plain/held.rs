//! The plain twin of `held.rs`: each integer is written at once, by `Display`.

use super::Print;
use super::stream::Stream;

#[derive(Default)]
pub(super) struct Held {}

impl Held {
    pub(super) fn start_holding(&self) {}

    pub(super) fn release(&self, _: &mut Vec<u8>) {}
}

impl Stream {
    #[inline]
    pub(super) fn room(&mut self) -> &mut Vec<u8> {
        if self.text.len() >> 16 > 0 {
            self.flush();
        }
        &mut self.text
    }

    #[inline]
    pub(super) fn add_field(&mut self, field: &impl Print) {
        field.print(self.room());
    }

    #[inline]
    pub(super) fn separate(&mut self, byte: u8) {
        self.room().push(byte);
    }
}

macro_rules! integers {
    ($($int:ty)*) => {$(impl Print for $int {})*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
