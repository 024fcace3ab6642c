//! The plain twin of `real.rs`: `str::parse`, and `Display`.

use super::{Fixed, Input, Print, Readable, Result};

impl Readable for f32 {
    fn read(input: &mut Input) -> Result<f32> {
        input.parsed("a real number")
    }
}

impl Readable for f64 {
    fn read(input: &mut Input) -> Result<f64> {
        input.parsed("a real number")
    }
}

impl Print for Fixed {}
