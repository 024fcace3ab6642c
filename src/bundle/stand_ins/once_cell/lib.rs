//! A stand-in for the `once_cell` crate.

mod common;
pub mod sync;
pub mod unsync;
