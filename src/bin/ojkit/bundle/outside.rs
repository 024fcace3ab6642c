//! Telling another crate from the other things that a path may start with.

use super::references::{Kind, Reference, References};

/// Keywords, the standard crates, tools, and primitive types.
const BUILT_IN: &str = "crate self super std core alloc clippy rustfmt diagnostic rust_analyzer \
    bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";

/// The modules that a glob over `std` or over one of its modules brings in.
const STD_MODULES: &str = "any arch array ascii borrow boxed cell clone cmp collections convert \
    default env error ffi fmt fs future hash hint io iter marker mem net num ops option os panic \
    path pin prelude primitive process ptr rc result slice string sync task thread time vec atomic \
    mpsc consts binary_heap btree_map btree_set hash_map hash_set linked_list vec_deque x86 x86_64 \
    aarch64 fd raw unix windows";

/// Refuses a path that leads nowhere in the library, unless `std` or the file itself explains it.
pub(super) fn check(file: &References, reference: &Reference) -> Result<(), String> {
    let first = &reference.segments[0];
    let is_in = |list: &str| list.split(' ').any(|name| name == first);
    let explains = |path: &Reference| match &path.kind {
        Kind::Import(name) => name == first && path.segments[0] != *first,
        Kind::Glob => ["std", "core"].contains(&path.segments[0].as_str()) && is_in(STD_MODULES),
        _ => false,
    };
    // `use name;` may pass on one of the file's own macros or functions.
    let passes_on = reference.segments.len() == 1 && file.values.contains(first);
    let is_type = first.starts_with(char::is_uppercase);
    let made_by_macro = file.macro_makes_modules && file.bare_words.contains(first);
    if is_type
        || made_by_macro
        || passes_on
        || is_in(BUILT_IN)
        || file.declared.contains(first)
        || file.paths.iter().any(explains)
    {
        return Ok(());
    }
    Err(unknown_crate(first))
}

pub(super) fn unknown_crate(name: &str) -> String {
    format!(
        "`{name}` is not declared here, and the only crates that can be bundled are ojkit, once_cell and rustc_hash"
    )
}
