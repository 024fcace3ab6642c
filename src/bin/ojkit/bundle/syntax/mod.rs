//! As much of Rust's grammar as bundling needs: tokens, items, paths, `cfg` and `macro_rules!`.
//!
//! Bodies stay tokens, and each token knows its place in its file. So every edition is read alike,
//! macros are no special case, and the bundle can be cut from the author's own text.

pub(super) mod cfg;
mod fragment;
pub(super) mod item;
mod path;
mod rules;
mod token;

pub(super) use self::path::Path;
pub(super) use self::rules::Rules;
pub(super) use self::token::{
    Delimiter, FileId, Kind, Name, Place, Token, TokenSlice, Tokens, flattened, lex,
};
