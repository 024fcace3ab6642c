//! What nearly every solution needs: `use ojkit::prelude::*;`.

pub use crate::io::{self, Fixed, Input, Output, Print, Readable, Usize1};
