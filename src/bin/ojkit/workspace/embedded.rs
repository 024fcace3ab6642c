//! The kit's files inside this program, for use outside a checkout.

use include_dir::{Dir, include_dir};

pub(super) static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
pub(super) static TESTDATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/testdata");
pub(super) const MANIFEST: &str = include_str!("../../../../Cargo.toml");
pub(super) const TEMPLATE: &str = include_str!("template.rs");
